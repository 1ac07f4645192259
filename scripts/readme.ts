const PICTURE = /^(?:!\[[^\]]*\]\((?!https:)[^)]*\)|<img src="(?!https:)[^>]*>)\n+/gm;
const LINK = /\[([^\]]*)\]\((?!https:|#)([^)#]*)[^)]*\)/g;

/**
 * The README for an extension's details page, which shows only pictures and links with a web address, even if their
 * files are in the package. The pictures are left out, and a link names its file in the source.
 */
export const withoutRelativeLinks = (readme: string): string => readme.replace(PICTURE, "").replace(LINK, "$1 (`$2`)");
