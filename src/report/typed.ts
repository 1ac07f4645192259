import type { TYPED_ID, TypedModel } from "../engine";

/** The id of a typed model, for the layers that do not load the engine. */
export const TYPED: typeof TYPED_ID = "typed";

/** What the form holds before anything is typed. */
export const EXAMPLE: TypedModel = { formula: "log(rate) - rate*x", where: "x >= 0, rate > 0" };
