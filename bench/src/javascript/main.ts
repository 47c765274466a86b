import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from '../../../scripts/install.mjs';
import * as command from '../harness/command.js';
import { check } from '../harness/task.js';
import { crateVersion } from '../harness/tools.js';
import { print, writeSections } from '../report/docs.js';
import { drawChart } from './chart.js';
import { measureFootprint } from './footprint.js';
import { sectionsOf, startUpTimes, type Report } from './report.js';
import { RUNTIMES } from './runtimes.js';
import type { Run } from './session.js';

const USAGE = `Usage: npm run bench -- [options]

  --runtime LIST  any of node (this one, the default), current (the Node of the WASM
                  toolchain) and chromium, with commas between; --write-docs takes all three
  --all-schemes   all 39 sets
${command.TIMING_USAGE}

--only also matches "bundle" and "memory".`;

const FLAGS = {
  ...command.TIMING_FLAGS,
  runtime: { type: 'string' },
  'all-schemes': { type: 'boolean', default: false },
} as const;

function peerVersions(): string[] {
  const manifest = JSON.parse(readFileSync(join(root, 'bench/package.json'), 'utf8'));
  const pinned = { ...manifest.devDependencies, ...manifest.optionalDependencies };
  const packages = ['@oqs/liboqs-js', '@noble/post-quantum'];
  return [crateVersion('pqclean'), ...packages.map((name) => `${name} ${pinned[name]}`)];
}

await command.runCommand(async () => {
  const flags = parseArgs({ options: FLAGS }).values;
  if (flags.help) return console.log(USAGE);
  const options = { ...command.selectionOf(flags), allSchemes: flags['all-schemes'] };
  const known = Object.keys(RUNTIMES);
  const names = flags.runtime?.split(',') ?? (flags['write-docs'] ? known : ['node']);
  for (const name of names) {
    check(known.includes(name), `Unknown runtime "${name}": use ${known.join(', ')}`);
  }

  const runs: Run[] = [];
  for (const name of names) runs.push(await RUNTIMES[name](options));
  const footprint = [...runs.flatMap(startUpTimes), ...(await measureFootprint(options))];
  command.showProgress('');
  const tried = runs.some(({ timings, skipped }) => timings.length + skipped.length > 0);
  check(tried || footprint.length > 0, `No task matches --only ${flags.only}`);

  const report: Report = {
    machine: command.describeMachine(),
    peers: peerVersions(),
    runs,
    footprint,
  };
  const sections = sectionsOf(report);
  print(flags.json, report, sections);
  if (flags['write-docs']) {
    writeSections('performance.md', sections);
    mkdirSync(join(root, 'docs/images'), { recursive: true });
    writeFileSync(join(root, 'docs/images/performance.svg'), drawChart(runs[0]));
  }
});
