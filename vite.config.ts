import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { aroundSlowPaths } from './scripts/aroundSlowPaths.ts';
import { bundleAsText } from './scripts/bundleAsText.ts';

// Inline styles are for React Flow and CodeMirror. Nothing here allows a request to another origin.
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the build only, since the development server injects an inline script. */
function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
    ],
  };
}

/** Gives the service worker the names of this build's files, so that lazy ones are there when the network is not. */
function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const assets = Object.keys(bundle).filter((name) => name.startsWith('assets/'));
      const source = readFileSync(new URL('src/app/offline/serviceWorker.js', import.meta.url), 'utf8');
      this.emitFile({
        type: 'asset',
        fileName: 'service-worker.js',
        source: `const ASSETS = ${JSON.stringify(assets.sort())};\n${source}`,
      });
    },
  };
}

export default defineConfig({
  base: './',
  plugins: [react(), bundleAsText(), contentSecurityPolicy(), serviceWorker()],
  worker: { format: 'es', plugins: () => [bundleAsText(), aroundSlowPaths()] },
  build: {
    outDir: 'dist/app',
    target: 'es2023',
    // The policy refuses data: URLs.
    assetsInlineLimit: 0,
    // The layout engine and the grammars are large, and load only when needed.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
});
