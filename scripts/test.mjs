// Runs the tests that need only Node. Arguments go to Vitest: `npm test -- tokens`.
import { ensureBuilt, runTool } from './install.mjs';

ensureBuilt();
runTool('vitest', ['run', ...process.argv.slice(2)]);
