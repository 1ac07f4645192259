export const MOST_VALUES = 30_000_000;
/** Of a text that has to be held whole. JavaScript strings end near 536 million. */
export const MOST_CHARACTERS = 500_000_000;
export const LONGEST_ROW = 4_000_000;
export const MOST_GROUPS = 1000;
export const DEEPEST_NESTING = 16;
/** How much of a text is looked at to tell its form. */
export const HEAD_CHARACTERS = 65_536;
