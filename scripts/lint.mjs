// Lints the JavaScript and TypeScript, checks the formatting, and checks the package as published.
import { ensureBuilt, runTool } from './install.mjs';

ensureBuilt();
runTool('eslint', ['--max-warnings=0', '.']);
runTool('prettier', ['--check', '.']);
runTool('publint', ['--strict']);
