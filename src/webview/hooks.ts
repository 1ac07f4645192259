import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PanelState } from "../extension/panel/messages";
import type { Problem } from "../worker/protocol";
import type { ViewArgs, ViewName, ViewValue } from "../worker/views";
import { listen, pageState, send } from "./host";

/** The state of a panel that has a fit, which every tab can rely on. */
export type FitState = PanelState & Required<Pick<PanelState, "data" | "summary">>;

export const FitContext = createContext<FitState | undefined>(undefined);
export const useFit = (): FitState => useContext(FitContext)!;

/** One of `options`, the first by default, remembered while the page is hidden or reloaded. */
export function useSavedChoice<Option extends string>(
  key: string,
  options: readonly Option[],
): [Option, (option: Option) => void] {
  const [saved, setSaved] = useState(() => pageState.get(key));
  const choose = (option: Option): void => {
    pageState.set(key, option);
    setSaved(option);
  };
  return [options.find((option) => option === saved) ?? options[0], choose];
}

export interface View<Value> {
  value?: Value;
  problem?: Problem;
  /** From 0 to 1, for a view that reports it. */
  fraction?: number;
  busy: boolean;
}

let lastId = 0;

export interface ViewOptions {
  /** For quick views driven by a slider: new `args` wait for the answer under way, so that each drag draws something. */
  paced?: boolean;
}

/**
 * Asks the worker for a view of the current fit. Changing the fit or `args`, or unmounting, cancels the request.
 * The value of an earlier fit is never returned; that of earlier `args` is, while `busy`, so that charts do not blink.
 * Without `args`, nothing is asked.
 */
export function useView<Name extends ViewName>(
  name: Name,
  args: ViewArgs<Name> | undefined,
  { paced }: ViewOptions = {},
): View<ViewValue<Name>> {
  const { fitKey } = useFit();
  const wanted = { subject: args ? name + fitKey : "", argsKey: JSON.stringify(args) };
  const [last, setLast] = useState<Omit<View<unknown>, "busy"> & Partial<typeof wanted>>({});
  const asked = useRef(wanted);
  const answered = last.subject === asked.current.subject && last.argsKey === asked.current.argsKey;
  if (!paced || answered || asked.current.subject !== wanted.subject) asked.current = wanted;
  const { subject, argsKey } = asked.current;

  useLayoutEffect(() => {
    if (!args) return;
    const id = ++lastId;
    let isAnswered = false;
    const stop = listen((message) => {
      if (!("id" in message) || message.id !== id) return;
      isAnswered = message.type === "outcome";
      if (message.type === "outcome") setLast({ ...message.outcome, subject, argsKey });
      else setLast((before) => ({ ...(before.subject === subject && before), subject, fraction: message.fraction }));
    });
    send({ type: "view", id, fitKey, name, args });
    return () => {
      stop();
      // A needless message would hold up the next requests.
      if (!isAnswered) send({ type: "cancelView", id });
    };
  }, [subject, argsKey]);

  if (last.subject !== subject) return { busy: args !== undefined };
  const { value, problem, fraction } = last;
  return { value: value as ViewValue<Name> | undefined, problem, fraction, busy: last.argsKey !== wanted.argsKey };
}
