// Small vectors and matrices over GF(16), written to be read. Nothing here is constant-time.
import { range } from '../../ui/range.ts';

export type Vector = readonly number[];
/** By rows. A quadratic form is an upper triangular matrix: entry (i, j) belongs to xᵢxⱼ. */
export type Matrix = readonly Vector[];

export const sum = (terms: Vector): number => terms.reduce((total, term) => total ^ term, 0);

export const matrixOf = (
  rows: number,
  columns: number,
  entry: (i: number, j: number) => number,
): Matrix => range(0, rows).map((i) => range(0, columns).map((j) => entry(i, j)));

export const at = (matrix: Matrix, i: number, j: number): number => matrix[i]![j]!;

export class Algebra {
  /** @param table the 256 products, a·b at 16a + b */
  constructor(private readonly table: Uint8Array) {}

  times(a: number, b: number): number {
    return this.table[16 * a + b]!;
  }

  dot(a: Vector, b: Vector): number {
    return sum(a.map((element, i) => this.times(element, b[i]!)));
  }

  apply(matrix: Matrix, x: Vector): Vector {
    return matrix.map((row) => this.dot(row, x));
  }

  evaluate(form: Matrix, x: Vector): number {
    return this.dot(x, this.apply(form, x));
  }

  /** The form w ↦ form(map · w). */
  substitute(form: Matrix, map: Matrix): Matrix {
    const column = (j: number) => map.map((row) => row[j]!);
    const entry = (i: number, j: number) => this.dot(column(i), this.apply(form, column(j)));
    return matrixOf(form.length, form.length, (i, j) => {
      if (i > j) return 0;
      return i === j ? entry(i, i) : entry(i, j) ^ entry(j, i);
    });
  }

  /** The x with matrix · x = side, by Gauss-Jordan elimination, unless the matrix is singular. */
  solve(matrix: Matrix, side: Vector): Vector | undefined {
    let rows = matrix.map((row, i) => [...row, side[i]!]);
    for (const column of range(0, rows.length)) {
      const found = rows.findIndex((row, i) => i >= column && row[column] !== 0);
      if (found < 0) return undefined;
      const inverse = range(1, 16).find((b) => this.times(at(rows, found, column), b) === 1)!;
      const pivot = rows[found]!.map((entry) => this.times(inverse, entry));
      rows[found] = rows[column]!;
      rows = rows.map((row, i) =>
        i === column ? pivot : row.map((entry, j) => entry ^ this.times(row[column]!, pivot[j]!)),
      );
    }
    return rows.map((row) => row.at(-1)!);
  }
}
