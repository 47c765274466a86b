import { useEffect } from 'preact/hooks';
import { type Lab, loadLab } from '../lab.ts';
import { Problem } from '../ui/Problem.tsx';
import { Exhibit, Section } from '../ui/Section.tsx';
import { useTask } from '../ui/useTask.ts';
import { LookUp } from './lookup/LookUp.tsx';
import { OilAndVinegar } from './toy/OilAndVinegar.tsx';

export function SeeIt() {
  const { run, result: lab, problem } = useTask<Lab>([]);
  useEffect(() => run(loadLab), []);
  const absent = problem ? <Problem text={problem} /> : <p class="hint">Loading the table…</p>;
  return (
    <Section
      id="see"
      title="See it"
      lede="Two ideas: a hole in the equations makes signing possible, and a small table makes it fast."
    >
      <Exhibit
        id="oil-and-vinegar"
        title="How the signer solves the equations"
        lede="To sign is to find values for the variables that make the public equations equal a target, a hash of the message. Here is a whole signature in nine variables, one stage at a time."
      >
        {lab ? <OilAndVinegar table={lab.table} /> : absent}
      </Exhibit>
      <Exhibit
        id="look-up"
        title="Sixteen multiplications in one look-up"
        lede="Most of the arithmetic is a long vector times one scalar. GF(16) has only 256 products, and the 16 that belong to one scalar fit in a vector register."
      >
        {lab ? <LookUp lab={lab} /> : absent}
      </Exhibit>
    </Section>
  );
}
