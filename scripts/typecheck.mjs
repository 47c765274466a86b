// Type checks the package, the scripts, and the folders that have packages of their own.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, ensureInstalled, root, runTool } from './install.mjs';

ensureBuilt(); // the other folders import the built package's types
for (const folder of ['.', 'bench', 'demo']) {
  if (existsSync(join(root, folder, 'package-lock.json'))) ensureInstalled(folder);
  runTool('typescript', ['--project', folder], 'tsc');
}
