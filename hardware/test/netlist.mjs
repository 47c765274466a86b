// Reads the elaborated design that `verilator --xml-only` writes, which has one tag on each line.
import { readFileSync } from 'node:fs';

/** @typedef {{ tag: string, attributes: Record<string, string>, children: Element[] }} Element */

/**
 * @param {string} path
 * @returns {Element[]} every module, once for each set of parameters
 */
export function readModules(path) {
  /** @type {Element[]} */
  const modules = [];
  /** @type {Element[]} */
  const open = [];
  const tags = readFileSync(path, 'utf8').matchAll(/^\s*<(\/?)(\w+)(.*?)(\/?)>$/gm);
  for (const [, closing, tag = '', text = '', empty] of tags) {
    if (closing) {
      open.pop();
      continue;
    }
    const pairs = [...text.matchAll(/(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value]);
    /** @type {Element} */
    const element = { tag, attributes: Object.fromEntries(pairs), children: [] };
    open.at(-1)?.children.push(element);
    if (!empty) open.push(element);
    if (tag === 'module') modules.push(element);
  }
  return modules;
}
