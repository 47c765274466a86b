// Formats the given files, or all that Prettier knows.
import { ensureInstalled, runTool } from './install.mjs';

const files = process.argv.slice(2);
ensureInstalled();
runTool('prettier', ['--write', '--log-level=warn', ...(files.length > 0 ? files : ['.'])]);
