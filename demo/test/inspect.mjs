// Checks on how a state looks, for any test that has reached one.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';

export async function axeFindings(page, selector) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
  const options = {
    resultTypes: ['violations'],
    preload: false,
    rules: { 'target-size': { enabled: true } },
  };
  const { violations } = await page.evaluate(
    (args) => globalThis.axe.run(...args),
    [selector, options],
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** What sticks out of the window or of its card. */
export function overflowing(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('#page *:not(svg *)')]
      .filter((element) => {
        const frame = element.parentElement.closest('.card') ?? document.documentElement;
        return element.getBoundingClientRect().right > frame.getBoundingClientRect().right + 0.5;
      })
      .map((element) => element.outerHTML.slice(0, 80)),
  );
}

/** Fails on any axe finding or overflow. With SCREENSHOTS set to a folder, leaves a picture there. */
export async function inspect(page, selector, state) {
  const folder = process.env.SCREENSHOTS;
  if (folder) {
    mkdirSync(folder, { recursive: true });
    const path = join(folder, `${state}-${page.viewportSize().width}.png`);
    await page.locator(selector).screenshot({ path });
  }
  assert.deepEqual(
    [...(await axeFindings(page, selector)), ...(await overflowing(page))],
    [],
    state,
  );
}
