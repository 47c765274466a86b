// An oil and vinegar signature that really works, with so few variables that all of it fits on a page.
import type { Nibbles } from '../../ui/nibbles.ts';
import { range } from '../../ui/range.ts';
import { type Algebra, at, type Matrix, matrixOf, sum, type Vector } from './algebra.ts';

/** A layer's vinegar is the first `vinegar` variables and its oil the next `oil`. It has `oil` equations. */
export interface Layer {
  vinegar: number;
  oil: number;
}

export interface ToyKey {
  layers: readonly Layer[];
  /** F, and P(w) = S·F(T·w), as a form for each equation. */
  secretForms: readonly Matrix[];
  publicForms: readonly Matrix[];
  s: Matrix;
  t: Matrix;
}

export interface LinearSystem {
  matrix: Matrix;
  side: Vector;
}

export interface ToySignature {
  /** What the secret equations must come to: S⁻¹ of the target. */
  y: Vector;
  /** The vinegar, then each layer's oil. */
  x: Vector;
  systems: readonly LinearSystem[];
  /** The signature, T⁻¹·x. */
  w: Vector;
  /** How many draws of vinegar gave a singular system. */
  discarded: number;
}

export type Block = 'vinegar' | 'mixed' | 'empty' | 'unused';

export const isZero = (block: string): boolean => block === 'empty' || block === 'unused';

/** The block that holds the coefficient of xᵢxⱼ, for i ≤ j. */
export function blockOf({ vinegar, oil }: Layer, i: number, j: number): Block {
  if (j < vinegar) return 'vinegar';
  if (j >= vinegar + oil) return 'unused';
  return i < vinegar ? 'mixed' : 'empty';
}

/** The numbers of a layer's equations. */
export function equationsOf(layers: readonly Layer[], layer: Layer): number[] {
  const first = layer.vinegar - layers[0]!.vinegar;
  return range(first, first + layer.oil);
}

function randomInvertible(algebra: Algebra, size: number, random: Nibbles): Matrix {
  for (;;) {
    const matrix = matrixOf(size, size, random);
    if (algebra.solve(matrix, matrix[0]!)) return matrix;
  }
}

export function makeToyKey(algebra: Algebra, layers: readonly Layer[], random: Nibbles): ToyKey {
  const last = layers.at(-1)!;
  const n = last.vinegar + last.oil;
  const secretForms = layers.flatMap((layer) =>
    range(0, layer.oil).map(() =>
      matrixOf(n, n, (i, j) => (i > j || isZero(blockOf(layer, i, j)) ? 0 : random())),
    ),
  );
  const m = secretForms.length;
  const t = randomInvertible(algebra, n, random);
  // The equations of one layer all have the same shape, so mixing them would hide nothing.
  const s =
    layers.length > 1
      ? randomInvertible(algebra, m, random)
      : matrixOf(m, m, (i, j) => Number(i === j));
  const mixed = secretForms.map((form) => algebra.substitute(form, t));
  const publicForms = s.map((row) =>
    matrixOf(n, n, (i, j) =>
      algebra.dot(
        row,
        mixed.map((form) => at(form, i, j)),
      ),
    ),
  );
  return { layers, secretForms, publicForms, s, t };
}

/** What is left of a layer's equations once all of its vinegar is known. */
function linearSystem(
  algebra: Algebra,
  key: ToyKey,
  layer: Layer,
  known: Vector,
  y: Vector,
): LinearSystem {
  const equations = equationsOf(key.layers, layer);
  const padded = key.t.map((_, i) => known[i] ?? 0);
  const coefficient = (form: Matrix, j: number) =>
    sum(known.map((value, i) => algebra.times(value, at(form, i, layer.vinegar + j))));
  return {
    matrix: equations.map((k) =>
      range(0, layer.oil).map((j) => coefficient(key.secretForms[k]!, j)),
    ),
    side: equations.map((k) => y[k]! ^ algebra.evaluate(key.secretForms[k]!, padded)),
  };
}

export function signToy(
  algebra: Algebra,
  key: ToyKey,
  target: Vector,
  random: Nibbles,
): ToySignature {
  const y = algebra.solve(key.s, target)!;
  for (let discarded = 0; ; discarded++) {
    const x = range(0, key.layers[0]!.vinegar).map(random);
    const systems = [];
    for (const layer of key.layers) {
      const system = linearSystem(algebra, key, layer, x, y);
      const oil = algebra.solve(system.matrix, system.side);
      if (!oil) break;
      systems.push(system);
      x.push(...oil);
    }
    if (x.length === key.t.length) return { y, x, systems, w: algebra.solve(key.t, x)!, discarded };
  }
}
