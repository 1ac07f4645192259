import * as v from "valibot";
import { Choices, CutoffChoice, FiniteChoices, Name, Typed } from "../../worker/choices";
import type { Outcome } from "../../worker/protocol";
import type { FiniteView } from "../../worker/views/finite";
import type { Analysis } from "../analyzer";
import type { SavedModel } from "../savedModels";
import type { Progress } from "../session";

const Id = v.pipe(v.number(), v.integer());
const Ready = v.object({ type: v.literal("ready") });
const Reveal = v.object({ type: v.literal("reveal"), what: v.picklist(["source", "problem"]) });

const ColumnRole = v.picklist(["column", "weights", "event", "upper", "group"]);
export type ColumnRole = v.InferOutput<typeof ColumnRole>;

/** What the page may ask. Anything else is dropped. */
export const FromPage = v.variant("type", [
  Ready,
  /** The worker checks `name` and `args` against its table of views. */
  v.object({ type: v.literal("view"), id: Id, fitKey: v.string(), name: Name, args: v.unknown() }),
  v.object({ type: v.literal("cancelView"), id: Id }),
  v.object({ type: v.literal("choose"), change: Choices }),
  v.object({ type: v.literal("chooseModel"), model: v.optional(Name) }),
  v.object({ type: v.literal("chooseTyped"), saved: v.optional(Typed) }),
  v.object({ type: v.literal("saveModel") }),
  v.object({ type: v.literal("setCutoff"), cutoff: CutoffChoice }),
  /** Takes one of the problem's `choices`. */
  v.object({ type: v.literal("settle"), choice: Id }),
  /** An empty `column` leaves the role without one. */
  v.object({ type: v.literal("chooseColumn"), role: ColumnRole, column: v.string() }),
  /** Forgets how the user chose to read the source. */
  v.object({ type: v.literal("readAfresh") }),
  v.object({ type: v.literal("pin"), pinned: v.boolean() }),
  Reveal,
  v.object({ type: v.literal("copy") }),
  v.object({ type: v.literal("export") }),
  v.object({ type: v.literal("saveChart"), name: v.string(), png: v.pipe(v.string(), v.base64()) }),
  v.object({ type: v.literal("example") }),
  v.object({ type: v.literal("cancel") }),
  v.object({ type: v.literal("resume") }),
]);
export type FromPage = v.InferOutput<typeof FromPage>;

/** A place in the panel that the walkthrough or a command has asked for. The page turns to it once for each id. */
export interface Lesson {
  id: number;
  tab: string;
  topic?: string;
}

export interface PanelState extends Pick<Analysis, "choices" | "settled" | "data" | "summary" | "problem"> {
  /** Absent in the empty state. */
  source?: { label: string; canReveal: boolean; canReset: boolean };
  /** Changes whenever the data or the fitted model do, and with them every view. */
  fitKey: string;
  /** Another fit is under way, and must not wait for views of this one. */
  refitting: boolean;
  cutoff: CutoffChoice;
  pinned: boolean;
  savedModels: SavedModel[];
  lesson?: Lesson;
  /** Present while the rest is being brought up to date. */
  progress?: Progress;
}

/** What the page of a finite model may ask. */
export const FromFinitePage = v.variant("type", [
  Ready,
  Reveal,
  v.object({ type: v.literal("chooseFinite"), choices: FiniteChoices }),
]);
export type FromFinitePage = v.InferOutput<typeof FromFinitePage>;

export type FiniteState = { label: string } & Outcome<FiniteView>;

/** Sent as text written by devalue, because VS Code's own JSON turns ∞ into null. */
export type ToPage =
  | { type: "state"; state: PanelState }
  | { type: "finite"; state: FiniteState }
  | { type: "progress"; id: number; fraction: number }
  | { type: "outcome"; id: number; outcome: Outcome<unknown> }
  /** A view that the page is likely to be waiting for. */
  | { type: "ahead"; name: string; fitKey: string; args: unknown; outcome: Outcome<unknown> };
