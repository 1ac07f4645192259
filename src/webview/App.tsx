import type { VNode } from "preact";
import type { PanelState } from "../extension/panel/messages";
import { TYPED } from "../report/typed";
import { Cutoff } from "./answer/Cutoff";
import { Empty } from "./answer/Empty";
import { Header } from "./answer/Header";
import { ModelPicker } from "./answer/ModelPicker";
import { MoreData } from "./answer/MoreData";
import { ProblemNotice } from "./answer/ProblemNotice";
import { QuantityBox } from "./answer/QuantityBox";
import { TypedForm } from "./answer/TypedForm";
import { Verdict } from "./answer/Verdict";
import { Working } from "./answer/Working";
import { FitContext } from "./hooks";
import { Sliding } from "./sliding";
import { Tabs } from "./tabs/Tabs";

export function App({ state }: { state: PanelState }): VNode {
  const { source, data, summary, problem, progress } = state;
  if (!source) return <Empty />;
  return (
    <>
      <Header
        source={source}
        data={data}
        settled={state.settled}
        pinned={state.pinned}
        canCopy={summary !== undefined}
      />
      <main class={progress?.stale ? "stale" : undefined} aria-busy={progress !== undefined}>
        <Working progress={progress} cancelled={problem?.cancelled} />
        {data && <ModelPicker data={data} choices={state.choices} summary={summary} savedModels={state.savedModels} />}
        {data && state.choices.model === TYPED && <TypedForm state={state} />}
        {problem && <ProblemNotice problem={problem} models={data?.models} canReveal={source.canReveal} />}
        {data && summary && (
          <FitContext.Provider value={{ ...state, data, summary }}>
            <Verdict />
            <Sliding>
              <Cutoff />
              <QuantityBox />
              <MoreData />
              <Tabs key={state.lesson?.id} />
            </Sliding>
          </FitContext.Provider>
        )}
      </main>
    </>
  );
}
