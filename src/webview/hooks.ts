import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PanelState } from "../extension/panel/messages";
import type { Problem } from "../worker/protocol";
import type { ViewArgs, ViewName, ViewValue } from "../worker/views";
import { listen, pageState, send } from "./host";
import { addWork } from "./work";

/** The state of a panel that has a fit, which every tab can rely on. */
type FitState = PanelState & Required<Pick<PanelState, "data" | "summary">>;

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

const CANCELLED: Problem = { message: "You cancelled it.", cancelled: true };

let lastId = 0;

interface ViewOptions {
  /** For quick views driven by a slider: new `args` wait for the answer under way, so that each drag draws something. */
  paced?: boolean;
  /** For a view that shows its own progress and Cancel, in place of the page's. */
  selfManaged?: boolean;
}

/**
 * Asks the worker for a view of the current fit. Changing the fit or `args`, or unmounting, cancels the request.
 * The value of an earlier fit is never returned; that of earlier `args` is, while `busy`, so that charts do not blink.
 * Without `args`, nothing is asked.
 */
export function useView<Name extends ViewName>(
  name: Name,
  args: ViewArgs<Name> | undefined,
  { paced, selfManaged }: ViewOptions = {},
): View<ViewValue<Name>> {
  const { fitKey, refitting } = useFit();
  const wanted = { subject: args ? name + fitKey : "", argsKey: JSON.stringify(args) };
  const [last, setLast] = useState<Omit<View<unknown>, "busy"> & Partial<typeof wanted>>({});
  const [resumptions, setResumptions] = useState(0);
  const asked = useRef(wanted);
  const answered = last.subject === asked.current.subject && last.argsKey === asked.current.argsKey;
  if (!paced || answered || asked.current.subject !== wanted.subject) asked.current = wanted;
  const { subject, argsKey } = asked.current;
  const isSuspended = refitting && (last.subject !== subject || last.argsKey !== argsKey);

  useLayoutEffect(() => {
    if (!args || isSuspended) return;
    const id = ++lastId;
    let isOver = false;
    function abandon(): void {
      stop();
      // A needless message would hold up the next requests.
      if (!isOver) send({ type: "cancelView", id });
      isOver = true;
    }
    const removeWork = selfManaged
      ? undefined
      : addWork({
          cancel: () => (abandon(), setLast({ problem: CANCELLED, subject, argsKey })),
          resume: () => (setLast({}), setResumptions(resumptions + 1)),
        });
    const stop = listen((message) => {
      const isAhead =
        message.type === "ahead" &&
        message.name + message.fitKey === subject &&
        JSON.stringify(message.args) === argsKey;
      if (!isAhead && !("id" in message && message.id === id)) return;
      if (message.type === "progress")
        return setLast((before) => ({
          ...(before.subject === subject && before),
          subject,
          fraction: message.fraction,
        }));
      isOver = true;
      stop();
      removeWork?.();
      setLast({ ...message.outcome, subject, argsKey });
    });
    send({ type: "view", id, fitKey, name, args });
    return () => (abandon(), removeWork?.());
  }, [subject, argsKey, resumptions, isSuspended]);

  if (last.subject !== subject) return { busy: args !== undefined };
  const { value, problem, fraction } = last;
  return { value: value as ViewValue<Name> | undefined, problem, fraction, busy: last.argsKey !== wanted.argsKey };
}
