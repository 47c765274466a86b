import type { Scheme } from 'mqsig';
import { formatBytes, formatRounded } from '../ui/format.ts';
import { Exhibit } from '../ui/Section.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { linearAxis } from './axis.ts';
import { Chart, type Row } from './Chart.tsx';
import { ourSchemes, standards } from './lineup.ts';

type Part = 'publicKey' | 'signature';

function rowsOf(part: Part, scheme: Scheme, unit: number): Row[] {
  const sized = (bytes: number) => ({ value: bytes / unit, text: formatBytes(bytes) });
  return [
    ...ourSchemes(scheme).map(({ id, security, lengths }): Row => ({
      name: id,
      detail: <StatusBadge status={security.status} />,
      tone: 'vinegar',
      ...sized(lengths[part]),
    })),
    ...standards.map(({ name, standing, library }): Row => ({
      name,
      detail: standing,
      tone: 'plain',
      ...sized(library.lengths[part]!),
    })),
  ];
}

export function Sizes({ scheme }: { scheme: Scheme }) {
  const keys = rowsOf('publicKey', scheme, 1000);
  const signatures = rowsOf('signature', scheme, 1);
  const [{ name, library }] = standards;
  const larger = scheme.lengths.publicKey / library.lengths.publicKey!;
  const smaller = library.lengths.signature! / scheme.lengths.signature;
  return (
    <Exhibit
      id="sizes"
      title="The price: very large public keys"
      lede={`Against ${name}, the public key of ${scheme.id} is ${formatRounded(larger)} times as large and the signature about 1/${Math.round(smaller)} as large. That suits a key that is installed once and checks many signatures, and not one that travels with each.`}
    >
      <div class="charts">
        <Chart title="Public key" axis={linearAxis('Kilobytes (1,000 bytes)', keys)} rows={keys} />
        <Chart title="Signature" axis={linearAxis('Bytes', signatures)} rows={signatures} />
      </div>
      <p class="note">
        Raw sizes, as each library reports them. The axes are linear, and a bar too short to see is
        drawn two pixels wide. The schemes are not equally secure.
      </p>
    </Exhibit>
  );
}
