import { type ComponentChildren, type JSX, type VNode, cloneElement, toChildArray } from "preact";

/** A browser would end a line at the hyphen of 2.3e-9. */
const SMALL_NUMBER = /(−?[\d.]+e-\d+)/;

/** The same content, with every number kept on one line. */
export const unbroken = (content: ComponentChildren): ComponentChildren =>
  toChildArray(content).map((child) => {
    if (typeof child === "string")
      return child.split(SMALL_NUMBER).map((part, i) => (i % 2 ? <span class="figure">{part}</span> : part));
    return typeof child === "object" && child.props.children
      ? cloneElement(child, {}, unbroken(child.props.children))
      : child;
  });

/** For any paragraph that may hold a figure. */
export const Paragraph = ({ children, ...attributes }: JSX.IntrinsicElements["p"]): VNode => (
  <p {...attributes}>{unbroken(children)}</p>
);
