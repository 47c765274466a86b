// Runs the tests of this folder, which need the benchmark's packages.
import { ensureBuilt, ensureInstalled, runTool } from '../../scripts/install.mjs';

ensureBuilt();
ensureInstalled('bench');
runTool('vitest', ['run', '--config', 'test/interop/vitest.config.mjs', ...process.argv.slice(2)]);
