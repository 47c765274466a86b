import { useMemo, useState } from 'preact/hooks';
import { Choice } from '../../ui/Choice.tsx';
import { formatCount } from '../../ui/format.ts';
import { seededNibbles } from '../../ui/nibbles.ts';
import { Algebra } from './algebra.ts';
import { PublicRow } from './PublicRow.tsx';
import { makeToyKey, signToy } from './scheme.ts';
import { SecretRow } from './SecretRow.tsx';
import { type Stage, walks } from './stages.ts';

export function OilAndVinegar({ table }: { table: Uint8Array }) {
  const [walk, setWalk] = useState(walks[0]);
  const [stage, setStage] = useState(walk.stages[0]!);
  const [draw, setDraw] = useState(5);

  const { algebra, toyKey, target } = useMemo(() => {
    const algebra = new Algebra(table);
    const random = seededNibbles(16);
    const toyKey = makeToyKey(algebra, walk.layers, random);
    return { algebra, toyKey, target: toyKey.publicForms.map(random) };
  }, [table, walk]);
  const signature = signToy(algebra, toyKey, target, seededNibbles(draw));

  const secret = stage.view === 'secret' || stage.view === 'signing';
  const signed = stage.view === 'signing' || stage.view === 'verifying';
  const next = walk.stages[walk.stages.indexOf(stage) + 1];
  return (
    <div class="toy">
      <div class="toolbar">
        <Choice
          legend="Layers"
          hideLegend
          options={walks}
          label={({ name }) => name}
          value={walk}
          onChange={(other) => {
            setWalk(other);
            setStage(other.stages.find(({ view }) => view === stage.view)!);
          }}
        />
        <div class="actions">
          {signed && (
            <button class="button" onClick={() => setDraw(draw + 1)}>
              Draw other vinegar
            </button>
          )}
          <button class="button next" onClick={() => setStage(next ?? walk.stages[0]!)}>
            {next ? 'Next stage' : 'Start again'}
          </button>
        </div>
      </div>
      <Choice
        legend="Stage"
        hideLegend
        look="steps"
        options={walk.stages}
        label={({ name }) => name}
        value={stage}
        onChange={setStage}
      />
      <p class="narration" aria-live="polite">
        {stage.text}
        {stage.view === 'signing' &&
          signature.discarded > 0 &&
          ` (This time, ${formatCount(signature.discarded, 'draw')} led to a singular system first.)`}
      </p>
      {walk.layers.map((_, index) =>
        secret ? (
          <SecretRow {...{ toyKey, signature, index }} solved={stage.solved} />
        ) : (
          <PublicRow {...{ algebra, toyKey, target, index }} w={signed ? signature.w : undefined} />
        ),
      )}
      <Legend view={stage.view} layered={walk.layers.length > 1} />
      <p class="note">
        <span class="narrow-only">This screen shows one equation in three. </span>
        Every number is an element of Rainbow’s GF(16), written as a hex digit, and is computed on
        this page. Adding is XOR, and the products are in the table below. Nine variables give no
        security: {walk.fullSize}.
      </p>
    </div>
  );
}

function Legend({ view, layered }: { view: Stage['view']; layered: boolean }) {
  const signing = view === 'signing';
  return (
    <ul class="legend">
      {signing || view === 'secret' ? (
        <>
          <li class="vinegar">
            vinegar × vinegar{signing && ': constant, moved to the right side'}
          </li>
          <li class="mixed">vinegar × oil{signing && ': linear'}</li>
          <li class="empty">oil × oil: always zero</li>
          {layered && <li class="unused">not used in this layer</li>}
        </>
      ) : (
        <li class="public">public coefficient</li>
      )}
    </ul>
  );
}
