import type { ComponentChildren } from 'preact';
import type { Axis } from './axis.ts';

export interface Row {
  name: string;
  detail?: ComponentChildren;
  tone: 'vinegar' | 'oil' | 'plain';
  /** In the unit of the axis. Absent until it is measured, or if it cannot be. */
  value?: number;
  /** The value in words, or the reason that there is none. */
  text?: string;
}

interface Props {
  title: string;
  axis: Axis;
  rows: readonly Row[];
}

const percent = (fraction: number) => `${100 * fraction}%`;

/** Made of text and boxes, so that it reflows and can be read aloud. */
export function Chart({ title, axis, rows }: Props) {
  const gap = 1 / Math.max(axis.ticks.length - 1, 1);
  return (
    <figure class="chart" style={{ '--tick-gap': percent(gap) }}>
      <figcaption>{title}</figcaption>
      <ul>
        {rows.map(({ name, detail, tone, value, text }) => (
          <li>
            <span class="row-name">
              {name} <span class="hint">{detail}</span>
            </span>
            <span class={value === undefined ? 'row-text hint' : 'row-text figure'}>{text}</span>
            <span class="track">
              {value !== undefined && (
                <span
                  class={`mark ${axis.mark} ${tone}`}
                  style={{ width: percent(axis.place(value)) }}
                />
              )}
            </span>
          </li>
        ))}
      </ul>
      <div class="ticks" aria-hidden="true">
        {axis.ticks.map((tick, index) => (
          <span style={{ left: percent(index * gap) }}>
            <span>{tick}</span>
          </span>
        ))}
      </div>
      <p class="axis">{axis.title}</p>
    </figure>
  );
}
