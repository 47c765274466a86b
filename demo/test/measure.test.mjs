// No test here judges a speed: only that what is drawn was measured, and is drawn to scale.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { alertIn, button, pick, press, see } from './actions.mjs';
import { pageTest } from './harness.mjs';
import { inspect } from './inspect.mjs';

/** Each chart's rows, with the value that a row states and the value that its bar has on the axis. */
function chartsIn(exhibit) {
  return exhibit.locator('.chart').evaluateAll((charts) =>
    charts.map((chart) => {
      const number = (element) => parseFloat(element.textContent.replaceAll(',', ''));
      const perPixel =
        number(chart.querySelector('.ticks').lastChild) / chart.querySelector('.ticks').offsetWidth;
      return [...chart.querySelectorAll('li')].map((row) => ({
        name: row.querySelector('.bar-name').textContent.trim(),
        text: row.querySelector('.bar-text').textContent,
        stated: number(row.querySelector('.bar-text')),
        drawn: row.querySelector('.bar')?.getBoundingClientRect().width * perPixel,
        perPixel,
      }));
    }),
  );
}

function assertToScale({ name, stated, drawn, perPixel }, unit = 1) {
  assert.ok(stated > 0, name);
  assert.ok(Math.abs(stated / unit - drawn) <= 2.1 * perPixel + drawn / 100, name);
}

async function inspectBothWays(page, selector, state) {
  await inspect(page, selector, `${state}-light`);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await inspect(page, selector, `${state}-dark`);
}

pageTest("the paper's experiment can be cancelled, and then run to its end", async ({ page }) => {
  const exhibit = page.locator('#multipliers');
  assert.equal(await page.locator('#multipliers .bar, #operations .bar').count(), 0);
  const [worker] = await Promise.all([
    page.waitForEvent('worker'),
    press(exhibit, 'Run the experiment'),
  ]);
  assert.ok(await button(page, 'Run the comparison').isDisabled());
  await Promise.all([worker.waitForEvent('close'), press(exhibit, 'Cancel')]);
  await see(exhibit, 'Cancelled.');
  assert.equal(await exhibit.locator('.bar').count(), 0);

  await press(exhibit, 'Run the experiment');
  await see(exhibit, 'Measured in this browser.');
  for (const length of ['32 bytes', '512 bytes']) {
    await pick(exhibit, length);
    const charts = await chartsIn(exhibit);
    assert.deepEqual(
      charts.map((rows) => rows.length),
      [6, 6],
    );
    for (const rows of charts) {
      for (const row of rows) {
        assertToScale(row);
        const ratio = Number(/\((.*)×\)/.exec(row.text)[1].replaceAll(',', ''));
        assert.ok(Math.abs((ratio * rows[0].stated) / row.stated - 1) < 0.02, row.name);
      }
    }
  }
  await inspectBothWays(page, '#multipliers', 'multipliers');
});

const damaged = readFileSync(new URL('../lab/lab.wasm', import.meta.url));
damaged[damaged.indexOf(Buffer.of(0, 7, 9, 14, 10, 13, 3, 4)) + 5] ^= 1;

pageTest(
  'a damaged table shows in the picture, and gets an error in place of a time',
  async ({ page }) => {
    assert.equal(await page.locator('tr.chosen td').nth(5).textContent(), 'c');
    await press(page, 'Run the experiment');
    await alertIn(page, '#multipliers', 'gave a wrong product');
    assert.equal(await page.locator('#multipliers .bar').count(), 0);
  },
  { prepare: (context) => context.route('**/*.wasm', (route) => route.fulfill({ body: damaged })) },
);

pageTest('the comparison times the chosen scheme beside the standards', async ({ page }) => {
  const exhibit = page.locator('#operations');
  await pick(page, 'MQ-Sign 2');
  await press(exhibit, 'Run the comparison');
  await see(exhibit, 'Measured in this browser.');
  const charts = await chartsIn(exhibit);
  assert.deepEqual(
    charts.map((rows) => rows.length),
    [7, 10, 10],
  );
  for (const row of charts.flat()) {
    if (row.text === 'not available') assert.match(row.name, /^ML-DSA-44 WebCrypto/);
    else assertToScale(row, row.text.endsWith('µs') ? 1000 : 1);
  }
  assert.match(charts[2][4].name, /^mq-sign2-.*prepared key$/);
  await inspectBothWays(page, '#operations', 'operations');

  await pick(page, 'Rainbow');
  assert.equal(await exhibit.locator('.bar').count(), 0);
});

pageTest('sizes are drawn to scale', async ({ page }) => {
  await pick(page, 'V');
  const [keys, signatures] = await chartsIn(page.locator('#sizes'));
  assert.deepEqual(
    keys.map((row) => row.stated),
    [161600, 66576, 1930600, 1312, 32],
  );
  assert.deepEqual(
    signatures.map((row) => row.stated),
    [66, 96, 212, 2420, 64],
  );
  for (const row of keys) assertToScale(row, 1000);
  for (const row of signatures) assertToScale(row);
  await see(page, 'rainbow-V-classic is 1,470 times the size of ML-DSA-44’s');
});
