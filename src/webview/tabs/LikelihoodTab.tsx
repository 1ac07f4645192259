import type { VNode } from "preact";
import { Curves } from "../topics/Curves";
import { Ordering } from "../topics/Ordering";
import { Relabelling } from "../topics/Relabelling";
import { Topics } from "./Topics";

const TOPICS = { Curves, "Test a value": Ordering, Relabel: Relabelling };

export const LikelihoodTab = (): VNode => <Topics tab="Likelihood" topics={TOPICS} />;
