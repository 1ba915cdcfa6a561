/** Builds the app, the library and the command into `dist`. All is bundled, so the package has no dependencies. */
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build, type InlineConfig } from 'vite';
import { aroundSlowPaths } from './aroundSlowPaths.ts';
import { buildTypes } from './buildTypes.ts';
import { bundleAsText } from './bundleAsText.ts';
import { collectPackages, noticesFor } from './notices.ts';
import { withoutLanguageGuess } from './withoutLanguageGuess.ts';

// The grammars are generated from dt-sql-parser, so no bundle shows them as coming from it.
const packages = new Set(['node_modules/dt-sql-parser']);

function library(outDir: string, input: Record<string, string>, ssr: boolean): InlineConfig {
  return {
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [bundleAsText(), aroundSlowPaths(), withoutLanguageGuess(), collectPackages(packages)],
    ssr: { noExternal: true },
    build: {
      outDir,
      ssr,
      target: 'es2023',
      minify: false,
      lib: { entry: input, formats: ['es'] },
      // One flat folder, so that a chunk finds the worker's entry point beside itself.
      rolldownOptions: { input, output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' } },
    },
  };
}

rmSync('dist', { recursive: true, force: true });

await build({
  logLevel: 'warn',
  plugins: [collectPackages(packages)],
  // React's directives for servers and compilers mean nothing in a bundle.
  build: { rolldownOptions: { checks: { moduleLevelDirective: false } } },
  worker: { plugins: () => [withoutLanguageGuess(), collectPackages(packages)] },
});
await build(library('dist/browser', { index: 'src/index.ts' }, false));
await build(
  library(
    'dist/node',
    { index: 'src/workers/node/analyze.ts', readThread: 'src/workers/node/readThread.ts', upriver: 'src/cli/main.ts' },
    true,
  ),
);
chmodSync('dist/node/upriver.js', 0o755);
buildTypes('dist/types');

// It goes with the app, so that it is there wherever that folder is hosted.
writeFileSync('dist/app/third-party-notices.txt', noticesFor(packages));
console.error('Built the app, the library and the command in dist.');
