import type { ComponentChildren, VNode } from "preact";

/** Why an answer is not to be taken at face value, if there is a reason, and then any action. */
export function Warnings({ sentences, children }: { sentences: string[]; children?: ComponentChildren }): VNode | null {
  if (sentences.length === 0) return null;
  return (
    <section class="notice warning checks" role="status" aria-label="Warnings">
      {sentences.map((sentence) => (
        <p class="sentence">{sentence}</p>
      ))}
      {children}
    </section>
  );
}
