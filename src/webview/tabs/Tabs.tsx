import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useFit, useSavedChoice } from "../hooks";
import { pageState } from "../host";
import { CompareTab } from "./CompareTab";
import { ExploreTab } from "./ExploreTab";
import { FitTab } from "./FitTab";
import { InformationTab } from "./InformationTab";
import { LikelihoodTab } from "./LikelihoodTab";

/** By title. A tab is mounted, and so computed, only while it is open. */
const TABS: Record<string, FunctionComponent> = {
  Likelihood: LikelihoodTab,
  Fit: FitTab,
  Information: InformationTab,
  Explore: ExploreTab,
  Compare: CompareTab,
};

export function Tabs(): VNode {
  const { groups = [] } = useFit().data;
  const canCompare = groups.length > 1;
  const titles = Object.keys(TABS).filter((title) => canCompare || title !== "Compare");
  const [open, setOpen] = useSavedChoice("tab", titles);
  const Tab = TABS[open];

  // Whoever brings in a second sample wants the comparison, once: after that the choice of tab is theirs.
  const compared = canCompare ? JSON.stringify(groups.map(({ name }) => name)) : undefined;
  useLayoutEffect(() => {
    if (compared && pageState.get("groups") !== compared) setOpen("Compare");
    pageState.set("groups", compared);
  }, [compared]);

  function step(event: KeyboardEvent): void {
    const index = titles.indexOf(open);
    const next = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    const title = titles.at(next % titles.length)!;
    setOpen(title);
    document.getElementById(`tab-${title}`)?.focus();
  }

  return (
    <>
      <div role="tablist" aria-label="Views" onKeyDown={step}>
        {titles.map((title) => (
          <button
            role="tab"
            id={`tab-${title}`}
            aria-selected={title === open}
            aria-controls="tab-panel"
            tabIndex={title === open ? 0 : -1}
            onClick={() => setOpen(title)}
          >
            {title}
          </button>
        ))}
      </div>
      <div role="tabpanel" id="tab-panel" aria-labelledby={`tab-${open}`}>
        <Tab />
      </div>
    </>
  );
}
