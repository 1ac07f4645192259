import type { ComponentChildren, VNode } from "preact";
import { unbroken } from "./Paragraph";

/** Text that may be replaced by one of two others when the checks end. It takes the room of the longest from the start. */
export function Steady({ or: [first, second], children }: { or: string[]; children: ComponentChildren }): VNode {
  return (
    <span class="steady" data-first={first} data-second={second}>
      <span>{unbroken(children)}</span>
    </span>
  );
}
