// Installs the dependencies where they are missing or out of date. It is plain JavaScript, since it runs before them.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';

process.chdir(process.argv[2] ?? '.');

const json = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
const locked = json('package-lock.json').packages ?? {};

const stale = Object.keys(json('package.json').devDependencies).filter((name) => {
  const installed = json(`node_modules/${name}/package.json`).version;
  return !installed || installed !== (locked[`node_modules/${name}`]?.version ?? installed);
});

if (stale.length > 0 && lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) {
  console.warn(`node_modules is a link, so it is left alone. These differ from the lock file: ${stale.join(', ')}`);
} else if (stale.length > 0) {
  console.error('Installing dependencies…');
  // Settings such as --dry-run and --global reach a script through its environment, and are not meant for this.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --dry-run=false --global=false', {
    stdio: ['ignore', 2, 2],
  });
}
