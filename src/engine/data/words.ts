const HIGH_WORD = new Uint32Array(Float64Array.of(1).buffer)[0] === 0 ? 1 : 0;

/** A view in which entry 2i is the sign, the exponent and the 20 leading bits of the ith value. */
export function highWords({ buffer, byteOffset, length }: Float64Array): Int32Array {
  return new Int32Array(buffer, byteOffset + 4 * HIGH_WORD, 2 * length - 1);
}
