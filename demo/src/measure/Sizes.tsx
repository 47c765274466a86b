import type { Scheme } from 'mqsig';
import { formatBytes, formatRounded } from '../ui/format.ts';
import { Exhibit } from '../ui/Section.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { type Bar, BarChart } from './BarChart.tsx';
import { ourSchemes, standards } from './lineup.ts';

type Part = 'publicKey' | 'signature';

function barsOf(part: Part, scheme: Scheme, unit: number): Bar[] {
  const sized = (bytes: number) => ({ value: bytes / unit, text: formatBytes(bytes) });
  return [
    ...ourSchemes(scheme).map(({ id, security, lengths }): Bar => ({
      name: id,
      detail: <StatusBadge status={security.status} />,
      tone: 'vinegar',
      ...sized(lengths[part]),
    })),
    ...standards.map(({ name, standing, library }): Bar => ({
      name,
      detail: standing,
      tone: 'plain',
      ...sized(library.lengths[part]!),
    })),
  ];
}

export function Sizes({ scheme }: { scheme: Scheme }) {
  const [{ name, library }] = standards;
  const larger = scheme.lengths.publicKey / library.lengths.publicKey!;
  const smaller = library.lengths.signature! / scheme.lengths.signature;
  return (
    <Exhibit
      id="sizes"
      title="The price: very large public keys"
      lede={`The public key of ${scheme.id} is ${formatRounded(larger)} times the size of ${name}’s, while ${name}’s signature is ${formatRounded(smaller)} times the size of this one. That suits a key that is installed once and checks many signatures, and not one that travels with each.`}
    >
      <div class="charts">
        <BarChart
          title="Public key"
          axis="Kilobytes (1,000 bytes)"
          bars={barsOf('publicKey', scheme, 1000)}
        />
        <BarChart title="Signature" axis="Bytes" bars={barsOf('signature', scheme, 1)} />
      </div>
      <p class="note">
        Raw sizes, as each library reports them. The axes are linear, and a bar too short to see is
        drawn two pixels wide. The schemes are not equally secure.
      </p>
    </Exhibit>
  );
}
