// Prints the globals and process listeners that importing and using the package has changed.
import { some } from './answers.mjs';
import { exercise } from './exercise.mjs';

function state() {
  const entries = process.eventNames().map((event) => [event, process.listenerCount(event)]);
  for (const owner of [globalThis, Symbol, Promise, WebAssembly, Uint8Array.prototype]) {
    for (const key of Reflect.ownKeys(owner)) {
      // Node warns when `localStorage` is read.
      if (key !== 'localStorage') entries.push([key, owner[key]]);
    }
  }
  return entries;
}

state(); // Node sets some globals up when they are first read
const before = state();
const outcome = await exercise(await import(process.argv[2]), some);
const changed = state()
  .filter(([key, value]) => !before.some(([k, v]) => k === key && Object.is(v, value)))
  .map(([key]) => String(key));
console.log(JSON.stringify({ ...outcome, changed }));
