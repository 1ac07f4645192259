// Matrices of two to five rows, flat and row by row. A matrix library costs more than the fits that use these.
import { zeros } from "./local";

/** The lower triangle L with LLᵀ = the matrix, or undefined if that is not positive definite. */
export function cholesky(matrix: readonly number[], size: number): number[] | undefined {
  const lower = matrix.slice();
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      let sum = lower[i * size + j];
      for (let k = 0; k < j; k++) sum -= lower[i * size + k] * lower[j * size + k];
      if (j < i) lower[i * size + j] = sum / lower[j * size + j];
      else if (sum > 0 && sum < Infinity) lower[i * size + i] = Math.sqrt(sum);
      else return undefined;
    }
  }
  return lower;
}

/** Solves LLᵀx = b. */
export function solveCholesky(lower: readonly number[], b: readonly number[]): number[] {
  const size = b.length;
  const x = b.slice();
  for (let i = 0; i < size; i++) {
    for (let k = 0; k < i; k++) x[i] -= lower[i * size + k] * x[k];
    x[i] /= lower[i * size + i];
  }
  for (let i = size - 1; i >= 0; i--) {
    for (let k = i + 1; k < size; k++) x[i] -= lower[k * size + i] * x[k];
    x[i] /= lower[i * size + i];
  }
  return x;
}

export function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export function pick(vector: readonly number[], indices: readonly number[]): number[] {
  const picked: number[] = [];
  for (const i of indices) picked.push(vector[i]);
  return picked;
}

/** The chosen rows and columns of a matrix, times a factor. */
export function submatrix(matrix: readonly number[], indices: readonly number[], factor: number): number[] {
  const size = Math.round(Math.sqrt(matrix.length));
  const block: number[] = [];
  for (const i of indices) for (const j of indices) block.push(factor * matrix[i * size + j]);
  return block;
}

/** The matrix of vᵢᵀ M vⱼ: M in the basis of the given vectors. */
export function inBasis(matrix: readonly number[], basis: readonly (readonly number[])[]): number[] {
  const count = basis.length;
  const result = zeros(count * count);
  for (let i = 0; i < count; i++) {
    const size = basis[i].length;
    for (let j = 0; j <= i; j++) {
      let sum = 0;
      for (let r = 0; r < size; r++) {
        if (basis[i][r] === 0) continue;
        for (let c = 0; c < size; c++) if (basis[j][c] !== 0) sum += basis[i][r] * matrix[r * size + c] * basis[j][c];
      }
      result[i * count + j] = result[j * count + i] = sum;
    }
  }
  return result;
}

/** The inverse of a square matrix, by Gauss–Jordan elimination with row pivoting. */
export function invert(rows: readonly (readonly number[])[]): number[][] {
  const size = rows.length;
  const work = rows.map((row, i) => row.concat(rows.map((_, j) => Number(i === j))));
  for (let column = 0; column < size; column++) {
    for (let i = column + 1; i < size; i++)
      if (Math.abs(work[i][column]) > Math.abs(work[column][column])) [work[i], work[column]] = [work[column], work[i]];
    const pivot = work[column].map((entry) => entry / work[column][column]);
    for (let i = 0; i < size; i++)
      work[i] = i === column ? pivot : work[i].map((entry, j) => entry - work[i][column] * pivot[j]);
  }
  return work.map((row) => row.slice(size));
}
