import { hex } from '../../ui/format.ts';
import type { Vector } from './algebra.ts';

/** A letter with a subscript. Indices count from 0 in the code and from 1 on the page. */
export function Indexed({ letter, index }: { letter: string; index: number }) {
  return (
    <var>
      {letter}
      <sub>{index + 1}</sub>
    </var>
  );
}

export function Values({ name, values, tone }: { name: string; values: Vector; tone: string }) {
  return (
    <div class="values">
      <dt>{name}</dt>
      <dd>
        {values.map((value) => (
          <span class={`chip ${tone}`}>{hex(value)}</span>
        ))}
      </dd>
    </div>
  );
}
