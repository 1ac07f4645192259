import type { LabelOptions } from "chartjs-plugin-annotation";
import type { Theme } from "./theme";

/** The opacity of a shaded region. */
export const SHADE = 0.2;

/** The style of a label that names a line in place of a legend. */
export const lineLabel = (
  content: string,
  theme: Theme,
): Pick<LabelOptions, "display" | "content" | "color" | "backgroundColor" | "font" | "padding" | "borderRadius"> => ({
  display: true,
  content,
  color: theme.text,
  backgroundColor: theme.background,
  font: { family: theme.font, size: 11, weight: "normal" },
  padding: { x: 3, y: 1 },
  borderRadius: 2,
});
