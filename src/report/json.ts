/** JSON has no infinities, so they are written as "Infinity" and "-Infinity". Typed arrays become plain ones. */
export function toJson(result: unknown): string {
  return JSON.stringify(result, (_key, value: unknown) => {
    if (value instanceof Float64Array) return Array.from(value);
    return value === Infinity || value === -Infinity ? String(value) : value;
  });
}
