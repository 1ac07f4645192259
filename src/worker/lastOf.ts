/** Remembers the result for the last key only: the user looks at one set of choices at a time. */
export function lastOf<Value>(): (key: unknown, compute: () => Value) => Value {
  let last: { key: string; value: Value } | undefined;
  return (parts, compute) => {
    const key = JSON.stringify([parts]);
    if (last?.key !== key) last = { key, value: compute() };
    return last.value;
  };
}

/** The same for each owner, such as a fit, for as long as that lives. */
export function lastPer<Owner extends object, Value>(): (owner: Owner, key: unknown, compute: () => Value) => Value {
  const memories = new WeakMap<Owner, ReturnType<typeof lastOf<Value>>>();
  return (owner, key, compute) => {
    const last = memories.get(owner) ?? lastOf();
    memories.set(owner, last);
    return last(key, compute);
  };
}
