import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Licences that let us bundle a package under MIT with a notice. Any other stops the build. */
const ALLOWED = new Set(['MIT', 'ISC', '0BSD', 'BSD-2-Clause', 'BSD-3-Clause', 'Apache-2.0', 'OFL-1.1', 'EPL-2.0']);

/** Adds to `folders` the folder of each package that a build takes code or an asset from. */
export function collectPackages(folders: Set<string>): Plugin {
  return {
    name: 'collect-packages',
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        for (const source of file.type === 'chunk' ? file.moduleIds : file.originalFileNames) {
          const folder = /^(?:[^\0]*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/.exec(source)?.[0];
          if (folder) folders.add(folder);
        }
      }
    },
  };
}

export function noticesFor(folders: Iterable<string>): string {
  const notices = [...new Set([...folders].map(noticeFor))].sort();
  const opening = 'Upriver is under the MIT licence. It bundles the following, each under its own.';
  return `${[opening, ...notices].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}

function noticeFor(folder: string): string {
  const { name, version, license, repository, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const chosen = String(license)
    .replace(/[()]/g, '')
    .split(' OR ')
    .find((option) => ALLOWED.has(option));
  if (!chosen) throw new Error(`${name} is under ${license}, which scripts/notices.ts does not allow.`);
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|notice|copying|third.?party)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), 'utf8').trim());
  const source = repository?.url ?? repository ?? `the npm package ${name}`;
  const credit = texts.length === 0 && author ? [`Author: ${author.name ?? author}`] : [];
  return [`${name} ${version}, used under ${chosen}`, `Source: ${source}`, ...credit, '', ...texts].join('\n');
}
