// Replaces many weighted points of the square [−1, 1]² by a few, which give the same sums for polynomials.
// Degrees (p, q) stand for the products Tⱼ(a)·Tₖ(b) of Chebyshev polynomials with j/p + k/q < 1.

export type Degrees = readonly [p: number, q: number];

/** Σ w·Tⱼ(a)·Tₖ(b), in a row for each j. */
export type Moments = number[][];

const rowLength = ([p, q]: Degrees, j: number): number => Math.ceil((q * (p - j)) / p);

/** Points by their two coordinates. */
export interface Cloud {
  a: Float64Array;
  b: Float64Array;
  w: Float64Array;
}

/** Σ w·aʲ·bᵏ. Taking the points four at a time spares most loads and stores, so their number is a multiple of 4. */
function powerSums({ a, b, w }: Cloud, lengths: Int32Array, sums: Float64Array): void {
  // prettier-ignore
  for (let i = 0; i < w.length; i += 4) {
    const a0 = a[i], a1 = a[i + 1], a2 = a[i + 2], a3 = a[i + 3];
    const b0 = b[i], b1 = b[i + 1], b2 = b[i + 2], b3 = b[i + 3];
    let w0 = w[i], w1 = w[i + 1], w2 = w[i + 2], w3 = w[i + 3];
    for (let j = 0, at = 0; j < lengths.length; j++, w0 *= a0, w1 *= a1, w2 *= a2, w3 *= a3)
      for (let end = at + lengths[j], t0 = w0, t1 = w1, t2 = w2, t3 = w3; at < end; at++, t0 *= b0, t1 *= b1, t2 *= b2, t3 *= b3)
        sums[at] += t0 + t1 + (t2 + t3);
  }
}

/** Turns the sums of xᵏ into those of Tₖ(x), by Tₖ₊₁ = 2x·Tₖ − Tₖ₋₁. */
function toChebyshev(sums: number[]): number[] {
  const result: number[] = [];
  let [before, now] = [sums.slice(1), sums];
  while (now.length > 0) {
    result.push(now[0]);
    for (let k = 0; k < now.length - 1; k++) before[k] = 2 * now[k + 1] - before[k];
    before.length = now.length - 1;
    [before, now] = [now, before];
  }
  return result;
}

export function momentsOf(cloud: Cloud, degrees: Degrees): Moments {
  const lengths = new Int32Array(degrees[0]).map((_, j) => rowLength(degrees, j));
  const sums = new Float64Array(lengths.reduce((sum, length) => sum + length));
  powerSums(cloud, lengths, sums);
  let at = 0;
  const rows = Array.from(lengths, (length) => toChebyshev(Array.from(sums.subarray(at, (at += length)))));
  for (let k = 0; k < degrees[1]; k++)
    toChebyshev(rows.filter((row) => k < row.length).map((row) => row[k])).forEach((sum, j) => (rows[j][k] = sum));
  return rows;
}

export const nodeCount = ([p, q]: Degrees): number => ((p + 1) * (q + 1)) >> 1;

/** cos(mπ/degree) for a whole turn, so that Tⱼ at the ith node is entry i·j, wrapped round. */
const turns: number[][] = [];
const turnOf = (degree: number): number[] =>
  (turns[degree] ??= Array.from({ length: 2 * degree }, (_, m) => Math.cos((m * Math.PI) / degree)));

/**
 * The nodes are (cos(iπ/p), cos(lπ/q)) with i + l odd, on which those products are orthogonal. So a node's weight is
 * 2/(pq)·Σ cⱼ·cₖ·moment·Tⱼ(a)·Tₖ(b), halved for each edge that it lies on, with c₀ = 1 and 2 otherwise. It can be negative.
 */
export function forEachNode(moments: Moments, degrees: Degrees, take: (a: number, b: number, w: number) => void): void {
  const [p, q] = degrees;
  const [first, second] = [turnOf(p), turnOf(q)];
  const column = second.slice(0, q);
  for (let i = 0; i <= p; i++) {
    column.fill(0);
    for (let j = 0; j < p; j++) {
      const factor = (j ? 2 : 1) * first[(i * j) % (2 * p)];
      for (let k = 0, length = rowLength(degrees, j); k < length; k++) column[k] += factor * moments[j][k];
    }
    for (let l = 1 - (i % 2); l <= q; l += 2) {
      let sum = column[0];
      for (let k = 1; k < q; k++) sum += 2 * column[k] * second[(l * k) % (2 * q)];
      take(first[i], second[l], (sum * (i % p ? 2 : 1) * (l % q ? 1 : 0.5)) / (p * q));
    }
  }
}
