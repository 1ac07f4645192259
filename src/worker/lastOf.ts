/** Remembers the result for the last key only: the user looks at one set of choices at a time. */
export function lastOf<Value>(): (key: unknown, compute: () => Value) => Value {
  let last: { key: string; value: Value } | undefined;
  return (parts, compute) => {
    const key = JSON.stringify([parts]);
    if (last?.key !== key) last = { key, value: compute() };
    return last.value;
  };
}
