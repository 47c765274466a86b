import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/install.mjs';
import { pick, press, see } from './actions.mjs';
import { pageTest } from './harness.mjs';

const codeOf = (page, name) =>
  page.getByRole('group', { name, exact: true }).locator('pre').textContent();

/** A copy, because packing builds dist/ again, under any test that is using the real one. */
function copyCheckout(to) {
  const parts = [
    'src',
    'scripts',
    'wasm/mqsig.wasm',
    'LICENSE',
    'package.json',
    'package-lock.json',
  ];
  for (const part of [...parts, 'tsconfig.json', 'tsconfig.base.json']) {
    cpSync(join(root, part), join(to, part), { recursive: true });
  }
  symlinkSync(join(root, 'node_modules'), join(to, 'node_modules'), 'junction');
}

pageTest('the install commands and both snippets work as shown', async ({ page, folder }) => {
  await pick(page, 'UOV', 'pkc');
  const [clone, app] = [join(folder, 'mqsig'), join(folder, 'app')];
  const shell = (commands, cwd) => execSync(`set -e\n${commands}`, { cwd, stdio: 'pipe' });
  copyCheckout(clone);
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{}');
  writeFileSync(join(app, '.npmrc'), 'audit=false\nprefer-offline=true\n');
  writeFileSync(join(app, 'message.txt'), 'hello');

  const [inClone, inProject] = (await codeOf(page, 'Install commands')).split('\n\n');
  shell(inClone, clone);
  shell(inProject.replace('/path/to/mqsig', clone), app);

  writeFileSync(
    join(app, 'app.mjs'),
    `${await codeOf(page, 'JavaScript')}\nconsole.log(scheme.id, valid);`,
  );
  assert.equal(
    execFileSync(process.execPath, ['app.mjs'], { cwd: app, encoding: 'utf8' }),
    'uov-r2-Is-pkc true\n',
  );
  shell(await codeOf(page, 'Command line'), app);
});

pageTest(
  'Copy copies the code',
  async ({ page }) => {
    const block = page.getByRole('group', { name: 'JavaScript' });
    await press(block, 'Copy');
    await see(block, 'Copied');
    assert.equal(
      await page.evaluate(() => navigator.clipboard.readText()),
      await codeOf(page, 'JavaScript'),
    );
  },
  { permissions: ['clipboard-read', 'clipboard-write'] },
);
