import { modelOf } from "../subject";
import { infoOf } from "./data";
import { NoArgs, defineView } from "./define";

/** The chosen model's parameters and formula. For a typed one they are known only once it is compiled. */
export const modelInfo = defineView(NoArgs, ({ choices }) => {
  const model = modelOf(choices);
  return model && infoOf(model);
});
