const CONTROLS = 'button:not([tabindex="-1"]), input, select, summary';

const isUsable = (control: HTMLElement): boolean => control.checkVisibility() && !control.matches(":disabled");

const nameOf = (control: HTMLElement): string | undefined =>
  control.ariaLabel ?? ((control as HTMLInputElement).labels?.[0] ?? control).textContent;

/**
 * When the control that has the keyboard's focus is removed or disabled, the browser gives the focus to nothing. This
 * passes it to the control's replacement, or else to the nearest one.
 */
export function keepFocus(root: HTMLElement): void {
  const controls = (): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(CONTROLS)];
  let last: { focused: HTMLElement; name?: string; before: HTMLElement[]; known: Set<HTMLElement> } | undefined;

  function note(focused: HTMLElement): void {
    const all = controls();
    const before = all.filter((other) => focused.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_PRECEDING);
    last = { focused, name: nameOf(focused), before, known: new Set(all) };
  }

  root.addEventListener("focusin", ({ target }) => {
    if ((target as HTMLElement).matches(":focus-visible")) note(target as HTMLElement);
  });
  document.addEventListener("pointerdown", () => (last = undefined));

  new MutationObserver(() => {
    if (!last || isUsable(last.focused)) return;
    const { focused, name, before, known } = last;
    last = undefined;
    // The user may have gone on to the editor, or the page may have moved the focus itself.
    if (!document.hasFocus() || ![document.body, focused].includes(document.activeElement as HTMLElement)) return;
    const usable = controls().filter(isUsable);
    const previous = before.findLast(isUsable);
    const replacement = usable.find((control) => !known.has(control) && nameOf(control) === name);
    (replacement ?? previous ?? usable[0])?.focus({ preventScroll: true });
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}
