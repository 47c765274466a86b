import { expect, test } from 'vitest';
import { folder, publicJwk, secretJwk, SIGN, verifies, VERIFY } from './shell.js';

test.each([
  ['', /no command is given: use list, keygen, sign, verify/],
  ['constructor', /unknown command constructor/],
  ['list --json', /unknown option --json/],
  ['list uov', /list takes no FILE, but got uov/],
  ['keygen', /keygen needs --out NAME/],
  ['keygen --out --force', /--out needs a value/],
  ['keygen --out ""', /--out needs a value/],
  ['keygen --out keys/', /needs a name for two files/],
  ['keygen --out -', /needs a name for two files/],
  ['keygen --out alice --force=no', /--force takes no value/],
  ['keygen --out bob --scheme rsa', /unknown scheme rsa \(see mqsig list\)/],
  ['keygen --out bob --scheme uov_r2_is_pkc', /did you mean uov-r2-Is-pkc\?/],
  ['keygen --out nowhere/bob', /cannot write nowhere\/bob.key.json: no such file or directory/],
  ['keygen --out letter/bob', /cannot write letter\/bob.key.json: not a directory/],
  ['sign letter', /sign needs --key PATH/],
  [SIGN, /sign needs a FILE/],
  [`${SIGN} letter signed`, /sign takes one FILE, not 2/],
  [`${SIGN} --key alice.pub.json letter`, /--key is given twice/],
  [`${SIGN} --scheme uov-r2-Is-pkc letter`, /sign takes no --scheme/],
  [`${SIGN} -`, /--signature PATH is needed when FILE is standard input/],
  [`${SIGN} .`, /cannot read \.: it is a directory/],
  [`${SIGN} --signature out - <.`, /cannot read standard input: it is a directory/],
  [`${SIGN} --signature out - 0>>letter`, /cannot read standard input: bad file descriptor/],
  [`${SIGN} $'two\\nlines\\e[2J'`, /cannot read two\\x0alines\\x1b\[2J: no such file/],
  ['sign --key alice.pub.json letter', /alice.pub.json is a public key/],
  ['sign --key /dev/zero letter', /over 16 MiB/],
  [`${VERIFY} letter`, /cannot read letter.sig: no such file or directory/],
  [`${VERIFY} --signature letter missing`, /cannot read missing: no such file/],
  [`${VERIFY} --signature - -`, /only one input can come from standard input/],
  [`${VERIFY} --help`, /verify takes no --help or --version together with --key/],
  ['verify --key signed.sig signed', /cannot use signed.sig as a key/],
])('status 2 for: mqsig %s', (words, cause) => {
  folder().refuses(`mqsig ${words}`, cause);
});

const text = JSON.stringify(secretJwk, null, 2);
const edited = (changes) => JSON.stringify({ ...secretJwk, ...changes });
const flipped = (base64) => (base64[0] === 'A' ? 'B' : 'A') + base64.slice(1);

test.each([
  ['empty', '', /empty/],
  ['truncated', text.slice(0, -10), /JSON|truncated|cut/],
  ['edited in priv', edited({ priv: flipped(secretJwk.priv) }), /priv/],
  ['edited in pub', edited({ pub: flipped(publicJwk.pub) }), /pub/],
  ['of another kind', edited({ kty: 'RSA' }), /RSA/],
  ['over 16 MiB', text.padEnd(2 ** 24 + 1), /over 16 MiB/],
])('a key file that is %s is refused, and its secret is not shown', (_, key, cause) => {
  const { refuses } = folder({ key });
  const withoutSecret = `^(?!.*${secretJwk.priv.slice(1, 9)})`;
  refuses(
    'mqsig sign --key key letter',
    RegExp(`${withoutSecret}mqsig: cannot use key as a key: .*(${cause.source})`),
  );
});

const retyped = JSON.stringify(
  {
    priv: Buffer.from(secretJwk.priv, 'base64url').toString('base64'),
    comment: 'Zoë',
    pub: Buffer.from(secretJwk.pub, 'base64url').toString('base64'),
    alg: secretJwk.alg,
    kty: 'AKP',
  },
  null,
  '\t',
);

test.each([
  ['Notepad', `\ufeff${text}\n`.replaceAll('\n', '\r\n')],
  ['PowerShell', Buffer.from(`\ufeff${text}\r\n`, 'utf16le')],
  ['another JSON library', retyped],
])('a key file saved by %s signs', async (_, key) => {
  const { sh, read } = folder({ key });
  expect(sh('mqsig sign --key key letter')).toMatchObject({ status: 0, stderr: '' });
  expect(await verifies(read('letter.sig'))).toBe(true);
});
