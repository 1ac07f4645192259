import { Refusal, type RefusalDetail } from "../refusal";
import type { Choice } from "./types";

/** Input that can be read in several ways. `choices` is plain data, fit to send in a message. */
export class Ambiguity extends Refusal {
  override readonly name: string = "Ambiguity";

  constructor(
    message: string,
    readonly choices: Choice[],
    detail: RefusalDetail = {},
  ) {
    super(message, detail);
  }
}
