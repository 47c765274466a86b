import type { ComponentChildren } from 'preact';

interface Props {
  id: string;
  title: string;
  lede: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ id, title, lede, children }: Props) {
  return (
    <section id={id} class="section" aria-labelledby={`${id}-title`}>
      <div class="section-head">
        <h2 id={`${id}-title`}>{title}</h2>
        <p>{lede}</p>
      </div>
      {children}
    </section>
  );
}

/** One picture or experiment within a section. */
export function Exhibit({ id, title, lede, children }: Props) {
  return (
    <section id={id} class="exhibit" aria-labelledby={`${id}-title`}>
      <h3 id={`${id}-title`}>{title}</h3>
      <p class="exhibit-lede">{lede}</p>
      <div class="card">{children}</div>
    </section>
  );
}
