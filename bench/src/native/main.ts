import { parseArgs } from 'node:util';
import * as command from '../harness/command.js';
import { check } from '../harness/task.js';
import { runSession } from '../harness/session.js';
import { buildBench, crateVersion, output } from '../harness/tools.js';
import { print, writeSections } from '../report/docs.js';
import { sectionsOf } from './report.js';
import { sourcesOf, TARGETS } from './tasks.js';

const USAGE = `Usage: npm run bench:native -- [options]\n\n${command.TIMING_USAGE}`;

await command.runCommand(async () => {
  const flags = parseArgs({ options: command.TIMING_FLAGS }).values;
  if (flags.help) return console.log(USAGE);
  const selection = command.selectionOf(flags);

  command.showProgress('building mqsig-bench');
  const { program, compiler } = buildBench('native');
  const trial = ['--json', '--scheme', 'uov-r2-Is-classic', '--op', 'verify'];
  const backend: string = JSON.parse(output(program, trial)).backend;
  const results = await runSession(
    sourcesOf(program, backend),
    TARGETS,
    selection,
    command.showProgress,
  );
  command.showProgress('');
  check(
    results.timings.length + results.skipped.length > 0,
    `No task matches --only ${flags.only}`,
  );

  const peers = [crateVersion('liboqs'), crateVersion('pqclean')];
  const report = { machine: command.describeMachine(), compiler, backend, peers, ...results };
  const sections = sectionsOf(report);
  print(flags.json, report, sections);
  if (flags['write-docs']) writeSections('native-performance.md', sections);
});
