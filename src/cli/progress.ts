import type { Input } from './input.js';

const FIRST_DRAW_MS = 500; // short files get no bar
const REDRAW_MS = 100;
const BAR_WIDTH = 30;
const ERASE_REST_OF_LINE = '\x1b[K';

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

function describe(done: number, total: number | undefined, elapsedMs: number): string {
  const speed = `${megabytes((done / elapsedMs) * 1000)}/s`;
  if (!total) return `${megabytes(done)}, ${speed}`;
  const fraction = Math.min(done / total, 1);
  const bar = '#'.repeat(Math.floor(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
  return `[${bar}] ${Math.floor(fraction * 100)}% of ${megabytes(total)}, ${speed}`;
}

/** Runs `read`, showing on a terminal how far it has come through `input`. */
export async function withProgress<T>(
  input: Input,
  read: (options: { onProgress?: (bytesSoFar: number) => void }) => Promise<T>,
): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY || input.isTerminal || process.env.TERM === 'dumb') return read({});

  const start = performance.now();
  let lastDraw: number | undefined;
  function onProgress(done: number): void {
    const elapsed = performance.now() - start;
    if (elapsed < (lastDraw === undefined ? FIRST_DRAW_MS : lastDraw + REDRAW_MS)) return;
    lastDraw = elapsed;
    // A line that wraps could not be drawn over.
    const line = describe(done, input.size, elapsed).slice(0, (stderr.columns || 80) - 1);
    stderr.write(`\r${line}${ERASE_REST_OF_LINE}`);
  }

  try {
    return await read({ onProgress });
  } finally {
    if (lastDraw !== undefined) stderr.write(`\r${ERASE_REST_OF_LINE}`);
  }
}
