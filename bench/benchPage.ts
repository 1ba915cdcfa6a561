import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import { ensureBrowser } from '../scripts/findBrowser';
import { medianOf, report, writtenColumns } from './measure';

const PATIENCE_MS = 600_000;
/** The app stores a project's result a moment after drawing it. */
const TIME_TO_STORE_MS = 4000;

/** Drives the production build in a real browser. */
export async function benchPage(folders: Map<number, string>): Promise<void> {
  const server = await preview({ logLevel: 'silent', preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  try {
    const url = server.resolvedUrls?.local[0] as string;
    console.log(`The first page load runs ${firstLoadKilobytes()} KB of gzipped script`);
    let smallest: Map<string, number> | undefined;
    for (const [size, folder] of folders) {
      const { page, load } = await medianLoad(browser, url, folder);
      console.log(
        `In the page, ${size} files: drawn in ${load.ms} ms, the longest task meanwhile ${load.longestTask} ms`,
      );
      await page.waitForTimeout(TIME_TO_STORE_MS + load.ms / 2);
      const actions = await timeActions(page, folder);
      smallest ??= actions;
      for (const [name, ms] of actions) report(`${name}, against the fewest files`, smallest.get(name) as number, ms);
      report('reopening, against the first load', load.ms, await medianOf(3, () => reopen(page)));
      await page.context().close();
    }
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Each in a new profile. The last one's page is left open. */
async function medianLoad(browser: Browser, url: string, folder: string) {
  const loads = [];
  for (;;) {
    const page = await open(browser, url);
    loads.push(await drop(page, folder));
    if (loads.length === 3) return { page, load: loads.sort((a, b) => a.ms - b.ms)[1] };
    await page.context().close();
  }
}

async function open(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
    locale: 'en-US',
    // Otherwise most of an action's time is the view's glide to its new place.
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(url);
  await page.waitForSelector('[data-status=empty]');
  return page;
}

/** From the start of the navigation, by the page's own clock. */
async function reopen(page: Page): Promise<number> {
  await page.reload({ waitUntil: 'commit' });
  const ready = await page.waitForFunction(() => document.querySelector('[data-status=ready]') && performance.now());
  return (await ready.jsonValue()) as number;
}

/** The scripts that the page itself names, without which it shows nothing. */
function firstLoadKilobytes(): number {
  const html = readFileSync('dist/app/index.html', 'utf8');
  const scripts = [...html.matchAll(/assets\/[^"]+\.js/g)].map(([path]) => readFileSync(`dist/app/${path}`));
  return Math.round(scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1024);
}

/** Timed in the page, from the moment when the browser hands over the files. */
async function drop(page: Page, folder: string): Promise<{ ms: number; longestTask: number }> {
  await page.waitForTimeout(1000);
  const timing = timeUntilReady(page, 'change');
  await page.getByTestId('folder-input').setInputFiles(folder);
  return timing;
}

function timeUntilReady(page: Page, event: string): Promise<{ ms: number; longestTask: number }> {
  // A string, since tsx would add helpers to a function that the page does not have.
  return page.evaluate(`new Promise((resolve) => addEventListener('${event}', () => {
    const started = performance.now();
    const root = document.getElementById('root');
    let longestTask = 0;
    new PerformanceObserver((tasks) => {
      for (const { startTime, duration } of tasks.getEntries()) {
        // Before the event, the browser is listing the files, which is not the page's doing.
        longestTask = Math.max(longestTask, Math.round(startTime + duration - Math.max(startTime, started)));
      }
    }).observe({ type: 'longtask' });
    new MutationObserver(() => {
      if (root.dataset.status === 'ready') resolve({ ms: Math.round(performance.now() - started), longestTask });
    }).observe(root, { attributes: true });
  }, { capture: true, once: true }))`);
}

async function timeActions(page: Page, folder: string): Promise<Map<string, number>> {
  const targets = writtenColumns(folder);
  const target = (index: number) => targets[(index * 997) % targets.length].split(/\.(?=\w+$)/);
  const timed = async (event: string, act: () => Promise<unknown>) => {
    const [{ ms }] = await Promise.all([timeUntilReady(page, event), act()]);
    return ms;
  };
  const visit = (hash: string) => timed('popstate', () => page.evaluate(`location.hash = '${hash}'`));

  const select = await medianOf(7, (round) => visit(`table=${target(round)[0]}`));
  const trace = await medianOf(7, (round) => visit(`table=${target(round + 7).join('&column=')}`));
  const expand = await medianOf(7, async (round) => {
    await visit(`table=${target(round + 14)[0]}`);
    return timed('click', () => page.locator('[data-dataset] .expand').first().dispatchEvent('click'));
  });
  await page.keyboard.press('Control+k');
  const search = await medianOf(7, (round) => timed('input', () => page.getByTestId('search').fill(target(round)[1])));
  await page.keyboard.press('Escape');
  return new Map(Object.entries({ select, trace, expand, search }));
}
