import type { Scheme } from 'mqsig';

export type Status = Scheme['security']['status'];

export function StatusBadge({ status }: { status: Status }) {
  return <span class={`badge ${status}`}>{status}</span>;
}
