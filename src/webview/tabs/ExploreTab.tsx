import type { VNode } from "preact";
import { Accumulation } from "../topics/Accumulation";
import { Duality } from "../topics/Duality";
import { Repetition } from "../topics/Repetition";
import { Stopping } from "../topics/Stopping";
import { Topics } from "./Topics";

const TOPICS = {
  "Probability or likelihood": Duality,
  "Data accumulating": Accumulation,
  "Repeat the experiment": Repetition,
  "Stopping rule": Stopping,
};

export const ExploreTab = (): VNode => <Topics tab="Explore" topics={TOPICS} />;
