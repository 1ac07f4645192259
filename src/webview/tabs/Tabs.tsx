import type { FunctionComponent, VNode } from "preact";
import { useSavedChoice } from "../hooks";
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
};

export function Tabs(): VNode {
  const titles = Object.keys(TABS);
  const [open, setOpen] = useSavedChoice("tab", titles);
  const Tab = TABS[open];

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
