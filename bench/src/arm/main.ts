import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from '../../../scripts/install.mjs';
import { toolPath } from '../../../wasm/toolchain.mjs';
import { OUTPUT_FLAGS, OUTPUT_USAGE, runCommand, showProgress } from '../harness/command.js';
import { check } from '../harness/task.js';
import { buildBench } from '../harness/tools.js';
import { print, writeSections } from '../report/docs.js';
import { openCounter } from './counter.js';
import { EXPERIMENTS, runExperiment, type Instruments } from './experiments.js';
import { disassemble, estimateCycles } from './loops.js';
import { compareWithBaselines, sectionsOf } from './report.js';

const USAGE = `Usage: npm run bench:arm -- [options]

  --only PATTERN  only the counts whose "code subject operation" matches this regular
                  expression: --only library, --only 'library uov.* sign', --only GF
${OUTPUT_USAGE}`;

await runCommand(async () => {
  const flags = parseArgs({ options: { ...OUTPUT_FLAGS, only: { type: 'string' } } }).values;
  if (flags.help) return console.log(USAGE);
  check(!(flags['write-docs'] && flags.only !== undefined), '--write-docs needs a whole run');
  const pattern = new RegExp(flags.only ?? '');
  const chosen = EXPERIMENTS.filter((e) => pattern.test(`${e.code} ${e.subject} ${e.operation}`));
  check(chosen.length > 0, `No count matches --only ${flags.only}`);

  showProgress('building mqsig-bench for ARM64');
  const toolchain = join(root, 'csrc/cmake/aarch64-linux-gnu.cmake');
  const { program, compiler } = buildBench('arm', [`-DCMAKE_TOOLCHAIN_FILE=${toolchain}`]);
  const mca = toolPath('llvm-mca');
  const instruments: Instruments = {
    count: openCounter(program),
    code: disassemble(program),
    estimate: (loop) => estimateCycles(mca, loop),
  };
  const counts = chosen.map((experiment) => runExperiment(experiment, instruments));
  showProgress('');

  const sections = sectionsOf(compiler, counts);
  print(flags.json, { compiler, counts, comparisons: compareWithBaselines(counts) }, sections);
  if (flags['write-docs']) writeSections('native-performance.md', sections);
});
