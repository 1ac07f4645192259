import { histogram } from "../../engine";
import { NoArgs, defineView } from "./define";

export const histogramView = defineView(NoArgs, ({ subject, choices }) => {
  const fitted = subject.fitted(choices);
  return { ...histogram(fitted), discrete: fitted.model.kind === "counts" };
});
