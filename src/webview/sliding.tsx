import { type ComponentChildren, type VNode, createContext } from "preact";
import { useContext, useState } from "preact/hooks";

type Dragged = [k: number | undefined, setK: (k: number | undefined) => void];

const DraggedContext = createContext<Dragged>([undefined, () => {}]);

/** Where the k slider is, until the answer for that k arrives. Charts that use it follow the slider without waiting. */
export const useDraggedK = (): Dragged => useContext(DraggedContext);

/** A move of the slider renders only those of its children that use it. */
export function Sliding({ children }: { children: ComponentChildren }): VNode {
  return <DraggedContext.Provider value={useState<number>()}>{children}</DraggedContext.Provider>;
}
