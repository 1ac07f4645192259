import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import temml from "temml";

/** TeX as MathML. Temml builds nodes, not markup, and leaves links and styles off unless trusted. */
export function Formula({ tex }: { tex: string }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => temml.render(tex, element.current!, { displayMode: true, throwOnError: false }), [tex]);
  return <div class="formula scrolls" tabIndex={0} ref={element} />;
}
