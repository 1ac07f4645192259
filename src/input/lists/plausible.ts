import type { Syntax } from "../languages";
import type { Literal } from "./literal";

/** Names of things that are never measurements, however long the list. */
const LABELS =
  /\b(?:ids?|ports?|indices|indexes|idx|index|codes?|statuses|versions?|pins|seeds|magic|palette|colou?rs|[xy]?ticks|years|opcodes|uuid|mac|key|iv|perm|permutation)\b/;
/** Names of a few numbers that belong together. */
const STRUCTURES =
  /\b(?:shape|reshape|view|permute|transpose|zeros|ones|empty|full|size|figsize|dims?|dimensions|strides?|kernel|padding|margins?|axes|axis|colou?r|rgba?|hsla?|bg|fg|background|foreground|ip|addr|address|host|date|ymd|bbox|box|rect|bounds|extent|viewport|viewbox|position|pos|origin|center|point|coordinates|rotation|translation|quaternion|direction|range|[xy]lim|python|version|semver|release|layers|channels)\b(?! (?:\w+ )?(?:times?|ms|secs?|errors?|samples?|values|data|counts?)\b)/;
const LONGEST_STRUCTURE = 6;
/** The start of an index that is a list, of a type, or of an assignment to several variables. */
const INDEX_OR_TYPE = /\w\[[c,: ]*$|\btype \w+ = $|[\]}] = $(?<=\b(?:const|let|var) [[{].*)/;

/** Whether a hover should speak of this literal. A selection is read whatever this says. */
export function looksLikeData({ kind, lexer, context, span }: Literal, text: string, syntax: Syntax): boolean {
  const { values } = lexer.collector.sample();
  const count = values.length;
  const whole = values.every(Number.isInteger) && !text.slice(span.start, span.end).includes(".");
  if (count < 3 || lexer.quoted || lexer.outline.faults * 4 > count) return false;
  if (lexer.keyed && (whole || count < 5 || lexer.outline.widths.length > 1 || !alike(values))) return false;
  if (kind === "tuple" && count < (whole ? 5 : 4)) return false;
  const isPairs = lexer.outline.widths.length > 1 && lexer.outline.widths.every((width) => width === 2) && count < 20;
  if (isPairs || INDEX_OR_TYPE.test(context.lead)) return false;
  const callee = /[\w.]+\($|\w+["'], ?$/.exec(context.lead)?.[0] ?? "";
  if (namesNoData(`${context.name ?? ""} ${callee}`, values)) return false;
  const colour = whole && count <= 4 && values.includes(255) && values.every((value) => value >= 0 && value <= 255);
  const inSentence = syntax.prose === true || syntax.mixesSeparators === true;
  return !colour && !(inSentence && whole && isCitation(values, context.lead));
}

export function namesNoData(name: string, values: Float64Array): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();
  const whole = values.every(Number.isInteger);
  // The last word says what a thing is: `user_ids` are labels, `index_times` are not.
  const last = words.slice(words.lastIndexOf(" ") + 1);
  const isLabel = LABELS.test(last) && (last !== "years" || values.every((value) => value > 1800));
  if (isLabel && (whole || /^version|ticks/.test(last))) return last !== "ticks" || words !== last;
  return values.length <= (whole ? LONGEST_STRUCTURE : 4) && STRUCTURES.test(words);
}

/** Values of one sign and size, unlike the settings in a configuration. */
function alike(values: Float64Array): boolean {
  return values.every((value) => value / values[0] > 0.05 && value / values[0] < 20);
}

function isCitation(values: Float64Array, lead: string): boolean {
  const rising = values.every((value, i) => value > (i ? values[i - 1] : 0) && value < 1000);
  return /[\p{L}.,][ ~]$/u.test(lead) && (rising || values.length < 5);
}
