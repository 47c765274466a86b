import type { Scheme } from 'mqsig';
import { formatRounded } from '../ui/format.ts';
import { Exhibit } from '../ui/Section.tsx';
import { type Bar, BarChart } from './BarChart.tsx';
import { Experiment, method, type Turns } from './Experiment.tsx';
import { operations, ourSchemes, rowOf, standards, ways } from './lineup.ts';
import type { Timing } from './protocol.ts';

function formatTime(microseconds: number): string {
  return microseconds < 1000
    ? `${formatRounded(microseconds)} µs`
    : `${formatRounded(microseconds / 1000)} ms`;
}

function barsOf(panel: string, scheme: Scheme, timings: Timing[] | undefined): Bar[] {
  function bar(name: string, way: string, tone: Bar['tone']): Bar {
    const time = timings?.find(
      (t) => t.panel === panel && t.row === rowOf(name, way),
    )?.microseconds;
    const named = { name, detail: way, tone };
    if (time === undefined) return { ...named, text: timings && 'not available' };
    return { ...named, value: time / 1000, text: formatTime(time) };
  }
  const prepared = panel !== operations[0];
  return [
    ...ourSchemes(scheme).flatMap(({ id }) => [
      ...(prepared ? [bar(id, ways.prepared, 'vinegar')] : []),
      bar(id, ways.oneCall, 'vinegar'),
    ]),
    ...standards.flatMap(({ name }) => [
      bar(name, ways.noble, 'plain'),
      bar(name, ways.webCrypto, 'plain'),
    ]),
  ];
}

export function Operations({ scheme, ...turns }: Turns & { scheme: Scheme }) {
  return (
    <Exhibit
      id="operations"
      title="Beside the standards"
      lede="The package against ML-DSA-44, a post-quantum standard, and Ed25519, which a large quantum computer would break. Ours are the broken Rainbow I, the default UOV, and whichever scheme you chose above."
    >
      <Experiment
        request={{ experiment: 'operations', schemeId: scheme.id }}
        label="Run the comparison"
        {...turns}
      >
        {(timings) => (
          <div class="charts">
            {operations.map((panel) => (
              <BarChart
                title={panel}
                axis="Milliseconds per call (shorter is faster)"
                bars={barsOf(panel, scheme, timings)}
              />
            ))}
          </div>
        )}
      </Experiment>
      <p class="note">
        Messages have 32 bytes. “Prepared key” is <code>signSync</code> or <code>verifySync</code>{' '}
        on a key that was checked and expanded beforehand; “one call” starts from the key’s bytes
        each time, as noble does, though mqsig checks a secret key in full only once. mqsig is
        WebAssembly SIMD and noble is plain JavaScript, so this compares libraries, not only
        schemes. WebCrypto is the browser’s own code with a ready key, awaited one call at a time.{' '}
        {method}
      </p>
    </Exhibit>
  );
}
