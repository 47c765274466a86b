import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/install.mjs';
import { check } from '../harness/task.js';

/** Named parts of a report. In a page, each stands between <!-- name --> and <!-- /name -->. */
export type Sections = Record<string, string>;

export function replaceSections(page: string, sections: Sections): string {
  for (const [name, text] of Object.entries(sections)) {
    const opening = `<!-- ${name} -->`;
    const [start, end] = [page.indexOf(opening), page.indexOf(`<!-- /${name} -->`)];
    check(start >= 0 && end > start, `The page has no markers for its section "${name}"`);
    page = `${page.slice(0, start)}${opening}\n\n${text}\n\n${page.slice(end)}`;
  }
  return page;
}

export function writeSections(page: string, sections: Sections): void {
  const path = join(root, 'docs', page);
  writeFileSync(path, replaceSections(readFileSync(path, 'utf8'), sections));
}

export function print(json: boolean, data: object, sections: Sections): void {
  const text = Object.values(sections).filter(Boolean).join('\n\n');
  console.log(json ? JSON.stringify(data, null, 2) : text);
}
