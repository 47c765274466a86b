import type { Scheme } from 'mqsig';
import { useState } from 'preact/hooks';
import { Section } from '../ui/Section.tsx';
import type { Turns } from './Experiment.tsx';
import { Multipliers } from './Multipliers.tsx';
import { Operations } from './Operations.tsx';
import { Sizes } from './Sizes.tsx';

export function MeasureIt({ scheme }: { scheme: Scheme }) {
  const [running, onRunning] = useState<Turns['running']>();
  return (
    <Section
      id="measure"
      title="Measure it"
      lede="Every time on this page is measured here, on your machine, when you ask. Other busy programs will skew it."
    >
      <Multipliers {...{ running, onRunning }} />
      <Operations {...{ scheme, running, onRunning }} />
      <Sizes scheme={scheme} />
    </Section>
  );
}
