// Lints the JavaScript and TypeScript, checks the formatting, and checks the package as published.
import { ensureBuilt, runTool } from './install.mjs';

ensureBuilt();
runTool('eslint', ['--max-warnings=0', '.']);
runTool('prettier', ['--check', '.']);
runTool('publint', ['--strict']);
// Node's `require` loads this ES module, which attw's CommonJS rule predates. The .wasm has no types.
const exceptions = ['--ignore-rules=cjs-resolves-to-esm', '--exclude-entrypoints=mqsig.wasm'];
runTool('@arethetypeswrong/cli', ['--pack', '.', ...exceptions], 'attw');
