// Whether a statement changes the values of the array in it.
import type { Syntax } from "../languages";
import { matchAt } from "../source";
import type { Span } from "../types";

const TRANSFORMS = String.raw`rep|repeat|tile|log\w{0,2}|exp\w{0,2}|sqrt|square|pow|power|abs|cum(?:sum|prod)|diff|round|floor|ceil|clip|scale|map|filter|slice`;
/** An operator, a function of the values, or a comprehension, and then at most the calls that make an array. */
const CALCULATION_BEFORE = new RegExp(
  String.raw`(?:[\w)\]] ?\.?[*/^] ?|(?:[\d)=(]|<-) ?\.?[-+] ?|\b(?:${TRANSFORMS})\.?\(|\S for \w+ in )[\w.]*\(?$`,
);
/** An operator, a pipe, a method or a slice, after the calls that make an array. */
const CALCULATION_AFTER = new RegExp(
  String.raw`\)*(?: *(?:\.?\*|\.?/(?![/*)])|\.?[-+^] *[\w([]|(?:\|>|%>%) *(?:${TRANSFORMS})\b)|\.(?:${TRANSFORMS})\(|\[[-\d]*:)`,
  "y",
);
const AS_WHOLE_NUMBERS = /(?:, *(?:dtype *= *)?|\)\.astype\()["']?(?:np\.|torch\.)?u?int\d*\b/y;

/** `lead` is the text before the array's bracket. */
export function isCalculated(text: string, { start, end }: Span, lead: string, { prose }: Syntax): boolean {
  // In a sentence, a minus between spaces is a dash.
  const before = !(prose && lead.endsWith(" - ")) && CALCULATION_BEFORE.test(lead);
  const after = !(prose && text.startsWith(" - ", end)) && matchAt(CALCULATION_AFTER, text, end) !== null;
  return (
    before || after || (matchAt(AS_WHOLE_NUMBERS, text, end) !== null && /\.\d*[1-9]/.test(text.slice(start, end)))
  );
}
