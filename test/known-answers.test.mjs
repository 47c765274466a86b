import { createHash } from 'node:crypto';
import { shake256 } from '@noble/hashes/sha3.js';
import * as sha2 from '@noble/hashes/sha2.js';
import { describe, expect, test } from 'vitest';
import { getScheme, schemeIds } from '../dist/index.js';
import knownAnswers from './fixtures/known-answers.json';
import { bytesFor, hasVectors, hex, keysFor, readVectors } from './support/helpers.mjs';
import { repeatable, sha256, unhex } from './support/helpers.mjs';
import { rawModule } from './support/library.mjs';
import { records } from './support/nist-kat.mjs';

test('every set has a known answer', () => {
  const ids = Object.values(knownAnswers).flatMap(Object.keys);
  expect(ids.toSorted()).toEqual(schemeIds.toSorted());
});

describe.each(Object.entries(knownAnswers))("SHA-256 of NIST's record 0, %s", (_, digests) => {
  test.each(Object.entries(digests))('%s', async (id, digest) => {
    const { value } = await records(getScheme(id), 1).next();
    expect(sha256(value)).toBe(digest);
  });
});

// prettier-ignore
test.each([
  ['mq-sign-ss-I', 'MQSS(256,72,46)', 10, 'd3ce85b1025cf618538dd31bb4f8ce797d003e7bd92175274b11ee478b34e1de'],
  ['mq-sign-ss-III', 'MQSS(256,112,72)', 10, '571389cb3fb5b630b8c514e39776893e0edc57ae0f5b857cac8b59dcceb0ef7c'],
  ['mq-sign-sr-I', 'MQSR(256,72,46)', 10, 'b328885e6aa75a23cbd32e93cad471d5fd94e690a89724fb383f18e799a08e67'],
  ['mq-sign2-rr-I', 'MQRR(256,72,46)', 100, '05e586440083ac8f1166e701abd99fc60bf903fe11178737c17119a8969aa3e9'],
  ['mq-sign2-lr-I', 'MQLR(256,72,46)', 100, '91b3f015358fe86320daf6db29e90907a56d0a2b441ef2902f043cd129abc366'],
])("the designers' whole published file for %s", async (id, heading, count, digest) => {
  const file = createHash('sha256').update(`# ${heading}\n\n`);
  for await (const record of records(getScheme(id), count)) file.update(`${record}\n`);
  expect(file.digest('hex')).toBe(digest);
});

describe.skipIf(!hasVectors)("the designers' vectors", () => {
  test.each(schemeIds)('%s', async (id) => {
    const scheme = getScheme(id);
    const { lengths, cases } = readVectors(id);
    expect(scheme.lengths).toMatchObject(lengths);
    for (const { seed, publicKeySha256, secretKeySha256, signatures } of cases) {
      const { publicKey, secretKey } = await scheme.keygen(unhex(seed));
      expect([sha256(publicKey), sha256(secretKey)]).toEqual([publicKeySha256, secretKeySha256]);
      const signer = await scheme.signer(secretKey);
      const verifier = await scheme.verifier(publicKey);
      for (const { message, entropy, signature, note } of signatures) {
        const options = { unsafeEntropy: entropy && unhex(entropy) };
        expect(hex(await signer.sign(unhex(message), options)), note).toBe(signature);
        expect(verifier.verifySync(unhex(signature), unhex(message)), note).toBe(true);
      }
      signer.dispose();
      verifier.dispose();
    }
  });

  async function signFromToken(id, seed, { message, e }) {
    const { secretKey } = await getScheme(id).keygen(unhex(seed));
    const raw = rawModule(id);
    const key = raw.put(secretKey);
    const token = raw.mq_allocate(raw.sizes.token);
    const signature = raw.mq_allocate(raw.sizes.signature);
    const state = raw.absorb(unhex(message));
    expect(raw.mq_make_token(raw.scheme, token, key, raw.put(unhex(e)), true, 0)).toBe(0);
    expect(raw.mq_sign_with_token(raw.scheme, signature, state, key, token)).toBe(0);
    expect(raw.view(token, raw.sizes.token).some(Boolean), 'the token is wiped').toBe(false);
    return hex(raw.view(signature, raw.sizes.signature));
  }

  test.each(['ss', 'rs', 'sr', 'rr'])('the token trace of mq-sign-%s-I', async (variant) => {
    const { scheme, keygen, signWithToken } = readVectors(`traces/mq-sign-${variant}-I`);
    expect(await signFromToken(scheme, keygen.seed, signWithToken)).toBe(signWithToken.signature);
  });

  test.each(schemeIds.filter((id) => id.startsWith('mq-sign2')))(
    'a token of %s gives the bytes of ordinary signing',
    async (id) => {
      const [{ seed, signatures }] = readVectors(id).cases;
      for (const { message, entropy, signature } of signatures) {
        expect(await signFromToken(id, seed, { message, e: entropy })).toBe(signature);
      }
    },
  );
});

test.each(schemeIds)('the lengths of %s are those of the core', (id) => {
  const { sizes } = rawModule(id);
  expect(sizes).toMatchObject(getScheme(id).lengths);
  // The room that src/engine.ts gives them in its scratch space.
  expect(sizes.signature).toBeLessThanOrEqual(448);
  expect(sizes.entropy).toBeLessThanOrEqual(64);
  expect(sizes.state).toBeLessThanOrEqual(512);
  expect(sizes.token).toBeLessThanOrEqual(65536);
});

// The module exports no bare hash. But a signature made with its own hash verifies with the
// message hashed outside only if the two hashes agree.
test.each([
  ['SHA-256', 'rainbow-I-classic', sha2.sha256],
  ['SHA-384', 'rainbow-III-classic', sha2.sha384],
  ['SHA-512', 'mq-sign-ss-I', sha2.sha512],
  ['SHAKE256', 'uov-r2-Ip-classic', (input, dkLen) => shake256(input, { dkLen })],
])('the C %s agrees with @noble/hashes at every length to 300', async (name, id, hash) => {
  const scheme = getScheme(id);
  const { publicKey, secretKey } = await keysFor(scheme);
  const signer = await scheme.signer(secretKey);
  let message;
  const raw = rawModule(id, (suffix, suffixLength, out, length) => {
    const input = Buffer.concat([message, raw.view(suffix, suffixLength)]);
    const digest = name === 'SHAKE256' ? hash(input, length) : hash(input);
    raw.view(out, length).set(digest.subarray(0, length));
  });
  const key = raw.put(publicKey);
  const state = raw.absorb(new Uint8Array(0));
  raw.mq_message_from_host(state);
  const verifies = (signature) => raw.mq_verify(raw.scheme, raw.put(signature), state, key) === 0;
  for (let length = 0; length <= 300; length++) {
    message = bytesFor(length, length);
    const signature = await signer.sign(message, repeatable(scheme, length));
    expect(verifies(signature), `${length} bytes`).toBe(true);
    message = Buffer.concat([message, Buffer.of(0)]);
    expect(verifies(signature)).toBe(false);
  }
});
