// What the browser tests, the benchmark and the demo share: finding Chromium and serving a folder.
import { accessSync, constants } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { delimiter, extname, join, resolve, sep } from 'node:path';

const contentTypes = new Map([
  ['.css', 'text/css; charset=utf-8'],
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.json', 'application/json'],
  ['.map', 'application/json'],
  ['.mjs', 'text/javascript; charset=utf-8'],
  ['.png', 'image/png'],
  ['.svg', 'image/svg+xml'],
  ['.wasm', 'application/wasm'],
]);

/**
 * The first of the programs that is installed, each given by name (looked up on PATH) or by path.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => resolve(folder, name)))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/**
 * The browser that the CHROMIUM variable names, or else an installed Chromium or Chrome.
 * @returns {string | undefined}
 */
export function findChromium() {
  if (process.env.CHROMIUM) return findProgram([process.env.CHROMIUM]);
  return findProgram([
    'chromium',
    'chromium-browser',
    'google-chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ]);
}

/** A name that `chromiumFlags` sends to loopback. Pages under it are not a secure context. */
export const insecureHost = 'insecure.test';

/** Flags for a Chromium that reaches loopback and nothing else. Add `--headless` and a profile. */
export const chromiumFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-dev-shm-usage',
  '--disable-gpu',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  '--no-proxy-server',
  `--host-resolver-rules=MAP ${insecureHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
  // Chromium refuses to start its sandbox as root.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/**
 * @typedef {import('node:http').IncomingMessage} Request
 * @typedef {import('node:http').ServerResponse} Response
 * @typedef {object} ServeOptions
 * @property {number} [port] A free one is chosen by default.
 * @property {Record<string, string>} [headers] Sent with every response.
 * @property {(request: Request, response: Response) => boolean | Promise<boolean>} [handle]
 *   Sees each request first, and returns true if it has answered it.
 */

/**
 * Serves a folder on loopback. The `url` ends with a slash.
 * @param {string} directory
 * @param {ServeOptions} [options]
 * @returns {Promise<{ url: string, port: number, close: () => Promise<void> }>}
 */
export async function serve(directory, { port = 0, headers = {}, handle } = {}) {
  const root = resolve(directory);

  /** @type {(request: Request, response: Response) => Promise<void>} */
  async function answer(request, response) {
    response.setHeaders(new Map(Object.entries({ 'cache-control': 'no-store', ...headers })));
    if (await handle?.(request, response)) return;
    const path = decodeURIComponent(new URL(request.url ?? '/', 'http://localhost').pathname);
    const file = join(root, path.endsWith('/') ? `${path}index.html` : path);
    const body = file.startsWith(root + sep) && (await readFile(file).catch(() => undefined));
    if (body) {
      const type = contentTypes.get(extname(file)) ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type }).end(body);
    } else {
      // Browsers ask for an icon unbidden, and would log its absence as an error.
      response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
    }
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((/** @type {unknown} */ error) => {
      if (!response.headersSent) response.writeHead(error instanceof URIError ? 400 : 500);
      response.end(String(error));
    });
  });
  await new Promise((listening, failed) => {
    server.once('error', failed).listen(port, '127.0.0.1', () => {
      listening(undefined);
    });
  });
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${String(address.port)}/`,
    port: address.port,
    close: () =>
      new Promise((closed) => {
        server.close(() => {
          closed();
        });
        server.closeAllConnections();
      }),
  };
}
