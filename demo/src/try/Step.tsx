import type { ComponentChildren } from 'preact';
import { classes } from '../ui/format.ts';

interface Props {
  id: string;
  number: number;
  title: string;
  done: boolean;
  children: ComponentChildren;
}

export function Step({ id, number, title, done, children }: Props) {
  return (
    <li id={id} class={classes({ step: true, done })}>
      <span class="step-number" aria-hidden="true">
        {number}
      </span>
      <h3>{title}</h3>
      <div class="step-body">{children}</div>
    </li>
  );
}
