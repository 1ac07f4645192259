import type { ComponentChildren, VNode } from "preact";

interface Props {
  tone: "info" | "warning";
  title: string;
  children: ComponentChildren;
}

export function Notice({ tone, title, children }: Props): VNode {
  return (
    <section class={`notice ${tone}`} role={tone === "warning" ? "alert" : "note"}>
      <strong>{title}</strong>
      {children}
    </section>
  );
}
