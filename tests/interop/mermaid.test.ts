import { chromium } from '@playwright/test';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { AWKWARD_NAMES, awkwardGraph } from '../../src/testing/awkwardNames';
import { exported } from '../../src/testing/exported';
import { sketch } from '../../src/testing/sketch';

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
const page = await browser.newPage();
beforeAll(() => page.addScriptTag({ path: 'tests/interop/node_modules/mermaid/dist/mermaid.min.js' }));
afterAll(() => browser.close());

/** Mermaid wraps labels at their spaces. */
const unspaced = (text) => text.replace(/\s/g, '');

async function draw(graph, options) {
  await page.evaluate(
    async (text) => {
      document.body.innerHTML = (await mermaid.render('chart', text)).svg;
    },
    await exported(graph, 'mermaid', options),
  );
  return {
    labels: (await page.locator('text').allTextContents()).map(unspaced),
    edges: await page.locator('.flowchart-link').count(),
  };
}

test.each([false, true])('Mermaid draws every name as it is (columns: %s)', async (columns) => {
  const { labels, edges } = await draw(awkwardGraph(), { columns });
  const names = AWKWARD_NAMES.map(unspaced);
  expect(labels.sort()).toEqual((columns ? [...names, ...names] : names).sort());
  expect(edges).toBe(names.length - 1);
});

test('Mermaid takes its own keywords for names, and every style of edge', async () => {
  const { labels, edges } = await draw(sketch(['end:x -> graph:y WINDOW', 'graph -> o 0.5']), {
    columns: true,
    table: 'o',
  });
  expect([labels.sort(), edges]).toEqual([['?', 'end', 'graph', 'o', 'x', 'y'], 2]);
});
