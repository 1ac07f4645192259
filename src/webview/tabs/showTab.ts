/** Opens a tab from elsewhere on the page, and brings it into view. */
export function showTab(title: string): void {
  const tab = document.getElementById(`tab-${title}`);
  tab?.click();
  tab?.focus({ preventScroll: true });
  tab?.scrollIntoView();
}
