// A run in a Node process of its own. It takes its options, and gives its results, as JSON.
import { getScheme } from 'mqsig';
import { runCommand, showProgress } from '../harness/command.js';
import { LIBOQS_JS } from '../harness/libraries.js';
import { OURS, type Source, type Work } from '../harness/task.js';
import { startPeer } from '../harness/tools.js';
import { openLiboqs } from './liboqs.js';
import { probe } from './probe.js';
import { runOn, type Host, type Run } from './session.js';
import { DEFAULT_SCHEME } from './targets.js';

function firstVerifySource(library: string): Source {
  const work: Work = { library, scheme: DEFAULT_SCHEME, operation: 'first verify' };
  const scheme = getScheme(DEFAULT_SCHEME);
  return {
    library,
    works: [work],
    async open() {
      if (library === LIBOQS_JS) await openLiboqs(scheme.id);
      const { publicKey, secretKey } = await scheme.keygen();
      const run = async (count: number): Promise<number> => {
        let ms = 0;
        for (let i = 0; i < count; i++) {
          const message = crypto.getRandomValues(new Uint8Array(32));
          const fields = [publicKey, message, await scheme.sign(message, secretKey)];
          const input = fields.map((bytes) => Buffer.from(bytes).toString('hex')).join(' ');
          ms += probe<number>('start', [library], input);
        }
        return ms;
      };
      return [{ ...work, run }];
    },
  };
}

await runCommand(async () => {
  const host: Host = {
    platform: 'node:crypto',
    startPqclean: () => startPeer('pqclean'),
    onProgress: showProgress,
    moreSources: [OURS, LIBOQS_JS].map(firstVerifySource),
  };
  const results = await runOn(host, JSON.parse(process.argv[2]));
  const run: Run = { runtime: `Node ${process.versions.node}`, ...results };
  console.log(JSON.stringify(run));
});
