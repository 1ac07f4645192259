import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Paragraph } from "./Paragraph";

interface Props {
  /** Why an answer is not to be taken at face value. */
  sentences: string[];
  /** What to say while there is no such reason. */
  otherwise: string;
  /** An action. */
  children?: ComponentChildren;
}

/** Warnings come after the answer. So that nothing moves then, they have a place of fixed height, which opens on request. */
export function Warnings({ sentences, otherwise, children }: Props): VNode {
  const isWarning = sentences.length > 0;
  const shown = isWarning ? sentences : [otherwise];
  const said = shown.join();
  const text = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  const [opened, setOpened] = useState<string>();
  const open = opened === said;

  useLayoutEffect(() => {
    const box = text.current!;
    const observer = new ResizeObserver(() =>
      setCut([box, ...box.children].some((part) => part.scrollHeight > part.clientHeight + 1)),
    );
    observer.observe(box);
    return () => observer.disconnect();
  }, [said]);

  return (
    <div
      class={`checks ${isWarning ? "notice warning" : "muted"}`}
      role="status"
      aria-label={isWarning ? "Warnings" : "Checks"}
    >
      <div class={open ? "said open" : "said"} ref={text}>
        {shown.map((sentence) => (
          <Paragraph>{sentence}</Paragraph>
        ))}
      </div>
      <div class="actions">
        {children}
        {(isCut || open) && (
          <button class="link" aria-expanded={open} onClick={() => setOpened(open ? undefined : said)}>
            {open ? "Less" : "More"}
          </button>
        )}
      </div>
    </div>
  );
}
