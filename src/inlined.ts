// The module that scripts/build.mjs writes into the main entry.

/** In base64, and empty in `mqsig/no-inline`. */
declare const MQSIG_WASM: string;

export function inlinedModule(): Uint8Array<ArrayBuffer> | undefined {
  const text = atob(MQSIG_WASM);
  if (text === '') return undefined;
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
