interface Props {
  name: string;
  onClick: () => void;
}

export function DownloadButton({ name, onClick }: Props) {
  return (
    <button class="download" aria-label={`Download ${name}`} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M8 2v8M4.5 6.5 8 10l3.5-3.5M3 13.5h10" />
      </svg>
      <bdi>{name}</bdi>
    </button>
  );
}

export function download(name: string, content: string | Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
