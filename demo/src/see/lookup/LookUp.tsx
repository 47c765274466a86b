import { useState } from 'preact/hooks';
import type { Lab } from '../../lab.ts';
import { Choice } from '../../ui/Choice.tsx';
import { seededNibbles } from '../../ui/nibbles.ts';
import { fetches } from './fetches.ts';
import { Lanes } from './Lanes.tsx';
import { Leak } from './Leak.tsx';
import { ProductTable } from './ProductTable.tsx';

const input = Uint8Array.from({ length: 16 }, seededNibbles(3));

export function LookUp({ lab }: { lab: Lab }) {
  const [scalar, setScalar] = useState(7);
  const [lane, setLane] = useState(3);
  const [fetch, setFetch] = useState(fetches[0]);
  const [lineBytes, setLineBytes] = useState(64);
  const { table } = lab;
  return (
    <>
      <div class="look-up">
        <div class="part-table">
          <h4>Pick a scalar</h4>
          <ProductTable {...{ table, scalar, fetch, lineBytes }} onScalar={setScalar} />
          <ul class="legend">
            <li class="chosen">the scalar’s row</li>
            <li class="read">also read</li>
            <li class="touched">cache line touched</li>
          </ul>
        </div>
        <div class="part-lanes">
          <h4>One instruction looks up every lane</h4>
          <Lanes
            {...{ scalar, input, lane }}
            row={table.subarray(16 * scalar, 16 * scalar + 16)}
            output={lab.combine(fetch.method, {
              bits: 4,
              count: 1,
              scalars: Uint8Array.of(scalar),
              vectors: input,
            })}
            onLane={setLane}
          />
        </div>
        <div class="part-fetch">
          <h4>When signing, the scalar is secret. How is its row fetched?</h4>
          <div class="toolbar">
            <Choice
              legend="Fetch"
              options={fetches}
              label={({ name }) => name}
              value={fetch}
              onChange={setFetch}
            />
            <Choice
              legend="Cache line"
              options={[64, 128]}
              label={(bytes) => `${bytes} bytes`}
              value={lineBytes}
              onChange={setLineBytes}
            />
          </div>
          <Leak {...{ fetch, scalar, lineBytes }} />
        </div>
      </div>
      <p class="note">
        The table is read from the compiled C, and the products come from running it. The
        instruction is <code>TBL</code> on ARM, <code>pshufb</code> on x86 and{' '}
        <code>i8x16.swizzle</code> in WebAssembly. Keys pack two elements in a byte, so 16 bytes of
        a key take two look-ups. The three fetches are our reading of the abstracts of “Look-up the
        Rainbow”. For secret scalars the package uses none of them: it builds the row from masks,
        with no secret address.
      </p>
    </>
  );
}
