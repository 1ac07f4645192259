import type { VNode } from "preact";
import { Fisher } from "../topics/Fisher";
import { Formulas } from "../topics/Formulas";
import { Precision } from "../topics/Precision";
import { Sufficiency } from "../topics/Sufficiency";
import { Topics } from "./Topics";

const TOPICS = { "Fisher information": Fisher, "Formulas and I(θ)": Formulas, "Sample size": Precision, Sufficiency };

export const InformationTab = (): VNode => <Topics tab="Information" topics={TOPICS} />;
