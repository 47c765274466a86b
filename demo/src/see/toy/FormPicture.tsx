import type { ComponentChildren } from 'preact';
import { hex } from '../../ui/format.ts';
import { range } from '../../ui/range.ts';
import { at, type Matrix, type Vector } from './algebra.ts';
import { blockOf, isZero, type Layer } from './scheme.ts';

interface Props {
  caption: ComponentChildren;
  form: Matrix;
  /** Absent for a public equation, which has no blocks. */
  layer?: Layer;
  /** The first variables' values, which are shown in place of their names. */
  known: Vector;
}

const cell = 26;

/** One quadratic equation, as the triangle of its coefficients. */
export function FormPicture({ caption, form, layer, known }: Props) {
  const n = form.length;
  const side = (n + 1) * cell;
  const description = layer
    ? `A triangle of coefficients, with ${layer.vinegar} vinegar and ${layer.oil} oil variables. Its oil by oil corner is empty.`
    : 'A triangle of coefficients, with no empty block.';

  function roleOf(i: number): string {
    if (!layer || i >= layer.vinegar + layer.oil) return 'plain';
    return i < layer.vinegar ? 'vinegar' : 'oil';
  }

  const variable = (i: number, column: number, row: number) => (
    <g
      class={`variable ${roleOf(i)}`}
      transform={`translate(${(column + 0.5) * cell} ${(row + 0.5) * cell})`}
    >
      {i < known.length ? (
        <>
          <circle r={10} />
          <text class="value">{hex(known[i]!)}</text>
        </>
      ) : (
        <text>
          {layer ? 'x' : 'w'}
          <tspan>{i + 1}</tspan>
        </text>
      )}
    </g>
  );

  function coefficient(i: number, j: number) {
    const block = layer ? blockOf(layer, i, j) : 'public';
    return (
      <g class={`cell ${block}`} transform={`translate(${(j + 0.5) * cell} ${(i + 1.5) * cell})`}>
        <rect x={-12} y={-12} width={24} height={24} rx={3} />
        {!isZero(block) && <text>{hex(at(form, i, j))}</text>}
      </g>
    );
  }

  return (
    <figure class="form">
      <svg viewBox={`0 0 ${side} ${side}`} role="img" aria-label={description}>
        {range(0, n).map((i) => (
          <>
            {variable(i, i, 0)}
            {variable(i, n, i + 1)}
            {range(i, n).map((j) => coefficient(i, j))}
          </>
        ))}
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
