import type { FunctionComponent, VNode } from "preact";
import { Segments } from "../controls/Segments";
import { useFit, useSavedChoice } from "../hooks";

export const topicKey = (tab: string): string => `topic of ${tab}`;

/** The ideas of one tab, by title, one at a time. What was typed into one is dropped with the fit. */
export function Topics({ tab, topics }: { tab: string; topics: Record<string, FunctionComponent> }): VNode {
  const { fitKey, summary } = useFit();
  const titles = Object.keys(topics);
  const [open, setOpen] = useSavedChoice(topicKey(tab), titles);
  const Topic = topics[open];
  if (Object.keys(summary.fit.parameters).length === 0)
    return <p class="muted">Every parameter is held, so there is no likelihood to study.</p>;
  return (
    <>
      <Segments label="Topic" options={titles} value={open} onChange={setOpen} />
      <Topic key={open + fitKey} />
    </>
  );
}
