// What picking a model changes in the choices.
import { EXAMPLE, TYPED } from "../report/typed";
import type { Choices } from "../worker/choices";
import type { SessionState } from "./session";

/** Without a model, the best is used. A constant that the new model shares, such as the number of trials, is kept. */
export function builtInChoice({ analysis, choices }: SessionState, id: string | undefined): Choices {
  const constant = analysis?.data?.models.find((model) => model.id === id)?.constant;
  const kept = Object.entries(choices.fix ?? {}).filter(([name]) => name === constant?.name);
  return { model: id, fix: Object.fromEntries(kept) };
}

/** Without a saved one, the model last typed for these data, or else an example. */
export function typedChoice({ choices }: SessionState, saved?: Choices["typed"]): Choices {
  const { formula, where } = choices.typed ?? EXAMPLE;
  return { model: TYPED, typed: saved ?? { formula, where }, fix: {} };
}
