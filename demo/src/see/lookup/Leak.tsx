import { formatCount, hex } from '../../ui/format.ts';
import { type Fetch, linesTouched, lookAlikes } from './fetches.ts';

interface Props {
  fetch: Fetch;
  scalar: number;
  lineBytes: number;
}

/** What a fetch gives away to someone who can tell which cache lines were touched. */
export function Leak({ fetch, scalar, lineBytes }: Props) {
  const rows = fetch.rowsRead(scalar).length;
  const lines = linesTouched(fetch, scalar, lineBytes).length;
  const suspects = lookAlikes(fetch, scalar, lineBytes);
  const bits = Math.log2(16 / suspects.length);
  return (
    <div class="leak" aria-live="polite">
      <p>{fetch.text}</p>
      <p class="finding">
        It reads {formatCount(rows, 'row')}, in {lines} of {256 / lineBytes} cache lines.{' '}
        {bits > 0 ? (
          <>
            Someone watching the lines learns <strong>{bits} of the scalar’s 4 bits</strong>: it is
            one of <code>{suspects.map((value) => hex(value)).join(' ')}</code>.
          </>
        ) : (
          <>
            Someone watching the lines learns <strong>nothing</strong>.
            {rows < 16 &&
              ' The address within a line still depends on the scalar, so this is not constant time.'}
          </>
        )}
      </p>
    </div>
  );
}
