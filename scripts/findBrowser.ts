import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The Chromium in CHROMIUM_PATH, else one on PATH, else Playwright's own. */
export function findBrowser(): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return process.env.CHROMIUM_PATH || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** Where there is no browser, gets one and says so. */
export function ensureBrowser(): string {
  const asRoot = process.getuid?.() === 0 ? '' : 'sudo ';
  const ways = [
    ["Downloading Playwright's Chromium", 'npx playwright install --no-shell chromium'],
    ["Installing Debian's chromium", `${asRoot}apt-get update && ${asRoot}apt-get install -y chromium fonts-noto-cjk`],
  ] as const;
  for (const [announcement, command] of ways) {
    if (findBrowser()) break;
    console.error(`There is no browser in CHROMIUM_PATH or on PATH. ${announcement}: ${command}`);
    spawnSync(command, { shell: true, stdio: 'inherit' });
  }
  const browser = findBrowser();
  if (browser && existsSync(browser)) return browser;
  throw new Error(`There is no browser${browser ? ` at ${browser}` : ''}. Set CHROMIUM_PATH to a Chromium or Chrome.`);
}
