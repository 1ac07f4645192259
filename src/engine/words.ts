// For the engine's own messages. Results are worded in src/report.

/** A number with all its digits, and with ∞ and − as a reader would write them. */
export const written = (value: number): string => String(value).replace("Infinity", "∞").replace(/^-/, "−");
