import type { Lesson } from "../../extension/panel/messages";
import { pageState } from "../host";
import { topicKey } from "./Topics";

/** Opens the tab and topic that a step of the walkthrough asks for, once. The tabs must then be mounted afresh. */
export function turnTo(lesson: Lesson | undefined): void {
  if (!lesson || pageState.get("lesson") === lesson.id) return;
  pageState.set("lesson", lesson.id);
  pageState.set("tab", lesson.tab);
  if (lesson.topic) pageState.set(topicKey(lesson.tab), lesson.topic);
}
