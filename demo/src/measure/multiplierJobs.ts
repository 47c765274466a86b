import { type Combination, loadLab } from '../lab.ts';
import type { ChartJob } from './protocol.ts';
import { fields, multipliers, panelOf, vectorCount, vectorLengths } from './workloads.ts';

const randomBytes = (length: number) => crypto.getRandomValues(new Uint8Array(length));

export async function multiplierJobs(): Promise<ChartJob[]> {
  const lab = await loadLab();

  function jobsFor(bits: 4 | 8, length: number): ChartJob[] {
    const work: Combination = {
      bits,
      count: vectorCount,
      scalars: randomBytes((vectorCount * bits) / 8),
      vectors: randomBytes(vectorCount * length),
    };
    const expected = lab.combine(multipliers[0].method, work);
    return multipliers.map(({ method }) => ({
      panel: panelOf(bits, length),
      row: method,
      repeat(count) {
        const sum = lab.combine(method, work, count);
        // In these fields a sum of equal terms is the term if their number is odd, and else zero.
        if (sum.some((byte, i) => byte !== (count % 2 ? expected[i] : 0))) {
          throw new Error(`The multiplier ${method} gave a wrong product.`);
        }
      },
    }));
  }

  return fields.flatMap(({ bits }) => vectorLengths.flatMap((length) => jobsFor(bits, length)));
}
