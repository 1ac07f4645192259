/** HTML that is known to be ours. Any other text is escaped on its way into a template. */
export class Markup {
  constructor(readonly html: string) {}
}

type Part = Markup | string | number | false | undefined | Part[];

function written(part: Part): string {
  if (part instanceof Markup) return part.html;
  if (Array.isArray(part)) return part.map(written).join("");
  return part === false || part === undefined
    ? ""
    : String(part).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export const markup = (template: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(template.map((text, i) => text + written(parts[i])).join(""));
