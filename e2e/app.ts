import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

/** The page, in the words of someone using it. Every action waits until the page has settled. */
export class App {
  constructor(readonly page: Page) {}

  ready() {
    return expect(this.page.locator('#root')).toHaveAttribute('data-status', 'ready');
  }

  async click(target: Locator) {
    await target.click();
    await this.ready();
  }

  button(name: string | RegExp, within: Locator | Page = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  press(name: string | RegExp, within?: Locator) {
    return this.click(this.button(name, within));
  }

  openSample() {
    return this.press('Open the sample');
  }

  async chooseFolder(folder: string) {
    await this.page.getByTestId('folder-input').setInputFiles(folder);
    await this.ready();
  }

  /** A real drag from the file manager, which only the browser's own protocol can make. */
  async drop(...paths: string[]) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', { type, x: 700, y: 400, data });
    }
  }

  async search(text: string) {
    await this.page.keyboard.press('Control+k');
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
    await this.ready();
  }

  view(name: string) {
    return this.press(new RegExp(`^${name}`), this.page.getByRole('navigation'));
  }

  card(id: string) {
    return this.page.locator(`[data-dataset=${JSON.stringify(id)}]`);
  }

  row(id: string, column: string) {
    return this.card(id).locator(`[data-column=${JSON.stringify(column)}]`);
  }

  get cards() {
    return this.page.locator('[data-dataset]');
  }

  get details() {
    return this.page.getByRole('complementary', { name: 'Details' });
  }

  /** The highlighted tables, in sorted order. */
  tablesMarked(trace: string) {
    return this.page
      .locator(`[data-dataset][data-trace=${trace}]`)
      .evaluateAll((cards) => cards.map((card) => card.dataset.dataset).sort());
  }

  columnsMarked(trace: string) {
    return this.page
      .locator(`[data-column][data-trace=${trace}]`)
      .evaluateAll((rows) =>
        rows.map((row) => `${row.closest('[data-dataset]').dataset.dataset}.${row.dataset.column}`).sort(),
      );
  }

  /** Where each card is on screen, once any gliding has ended. */
  async places(): Promise<Record<string, { x: number; y: number }>> {
    await this.page.waitForFunction(() => document.getAnimations().length === 0);
    return this.cards.evaluateAll((cards) =>
      Object.fromEntries(
        cards.map((card) => {
          const { x, y } = card.getBoundingClientRect();
          return [card.dataset.dataset, { x: Math.round(x), y: Math.round(y) }];
        }),
      ),
    );
  }

  /** Chooses a search result in a form's field. */
  async pick(field: string | RegExp, text: string) {
    await this.page.getByRole('combobox', { name: field, exact: true }).fill(text);
    await this.page.keyboard.press('Enter');
    await this.ready();
  }

  async download(trigger: Locator) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), trigger.click()]);
    const path = test.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    const bytes = readFileSync(path);
    return { path, bytes, text: bytes.toString() };
  }

  async export(format: string) {
    await this.page.getByTestId('export').click();
    return this.download(this.page.getByTestId(`export-${format}`));
  }

  async exportedEdges() {
    const { tableEdges } = JSON.parse((await this.export('json')).text);
    return tableEdges.map(({ from, to }) => `${from} -> ${to}`).sort();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }
}

/** Writes a folder of files for this test, and gives its path. */
export function folderOf(name: string, files: Record<string, string | Uint8Array>): string {
  const folder = test.info().outputPath(name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Every test also holds that the page throws nothing, and that nothing goes to another origin. */
export const test = base.extend<{ app: App }>({
  app: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(baseURL).origin) faults.push(`requested ${request.url()}`);
    });
    await page.goto('./');
    await expect(page.locator('#root')).toHaveAttribute('data-status', 'empty');
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});
