import type { Scheme } from 'mqsig';
import { CodeBlock } from '../ui/CodeBlock.tsx';
import { publicKeyFile, secretKeyFile } from './keys.ts';

const javascript = ({ id, security }: Scheme): string => `\
// Status: ${security.status}, and not a standard.
import { ${id.replaceAll('-', '_')} as scheme } from 'mqsig';

const { publicKey, secretKey } = await scheme.keygen();
const signature = await scheme.sign('hello', secretKey);
const valid = await scheme.verify(signature, 'hello', publicKey);`;

// --no keeps npx from fetching a stranger's package of this name when ours is not installed.
const shell = ({ id }: Scheme): string => `\
# Make files that this page can load
npx --no mqsig keygen --scheme ${id} --out demo
npx --no mqsig sign --key ${secretKeyFile} message.txt

# Check them, or the files that you downloaded above
npx --no mqsig verify --key ${publicKeyFile} message.txt`;

export function Snippets({ scheme }: { scheme: Scheme }) {
  return (
    <div class="snippets">
      <h3>The same in your project</h3>
      <p class="hint">
        For the scheme chosen above, once the package is <a href="#install">installed</a>.
      </p>
      <div class="pair">
        <CodeBlock label="JavaScript" code={javascript(scheme)} />
        <CodeBlock label="Command line" code={shell(scheme)} />
      </div>
    </div>
  );
}
