export const FORMATS = ["sentence", "markdown", "json", "html", "scipy", "r"] as const;
export type Format = (typeof FORMATS)[number];
