// Packs the package, installs the tarball outside the checkout, and tests it there.
// Arguments choose test files by name: `npm run test:runtimes -- browsers docs`.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuilt, ensureInstalled } from '../../scripts/install.mjs';

const here = import.meta.dirname;
const suites = readdirSync(here).flatMap((file) => /^(.*)\.test\.mjs$/.exec(file)?.[1] ?? []);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : suites;
if (!chosen.every((name) => suites.includes(name))) {
  console.error(`Choose from: ${suites.join(', ')}`);
  process.exit(2);
}

ensureBuilt();
ensureInstalled(here);
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'mqsig-runtimes-')));
process.env.MQSIG_SCRATCH = scratch;
try {
  const { createProject } = await import('./support/project.mjs');
  await createProject();
  const files = chosen.map((name) => join(here, `${name}.test.mjs`));
  const flags = ['--test', '--test-concurrency=1', '--test-reporter=spec'];
  const { status } = spawnSync(process.execPath, [...flags, ...files], { stdio: 'inherit' });
  process.exitCode = status ?? 1;
} finally {
  rmSync(scratch, { recursive: true, maxRetries: 5 });
}
