import type { ComponentChildren } from 'preact';
import { formatRounded } from '../ui/format.ts';
import { ticksUpTo } from './axis.ts';

export interface Bar {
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
  axis: string;
  bars: readonly Bar[];
}

/** Bars on a linear axis from zero. It is made of text, so it reflows and can be read aloud. */
export function BarChart({ title, axis, bars }: Props) {
  const largest = Math.max(...bars.map(({ value = 0 }) => value));
  const ticks = largest > 0 ? ticksUpTo(largest) : [0];
  const place = (value: number) => `${(100 * value) / (ticks.at(-1) || 1)}%`;
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <ul>
        {bars.map(({ name, detail, tone, value, text }) => (
          <li>
            <span class="bar-name">
              {name} <span class="hint">{detail}</span>
            </span>
            <span class={value === undefined ? 'bar-text hint' : 'bar-text figure'}>{text}</span>
            <span class="bar-track">
              {value !== undefined && (
                <span class={`bar ${tone}`} style={{ width: place(value) }} />
              )}
            </span>
          </li>
        ))}
      </ul>
      <div class="ticks" aria-hidden="true">
        {ticks.map((tick) => (
          <span style={{ left: place(tick) }}>
            <span>{formatRounded(tick)}</span>
          </span>
        ))}
      </div>
      <p class="axis">{axis}</p>
    </figure>
  );
}
