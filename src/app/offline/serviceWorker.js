// Keeps a copy of the app, so that it works offline once loaded. The build puts `ASSETS` in front of this file.
const CACHE = `upriver ${self.registration.scope}`;
const page = self.registration.scope;
const kept = new Set([page, ...['icon.svg', ...ASSETS].map((name) => new URL(name, page).href)]);

async function fill() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...kept]);
}

async function dropOlderBuilds() {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) if (!kept.has(request.url)) await cache.delete(request);
  await self.clients.claim();
}

const cached = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

self.addEventListener('install', (event) => event.waitUntil(fill()));
self.addEventListener('activate', (event) => event.waitUntil(dropOlderBuilds()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate') {
    // The network comes first, so that a new release shows at once.
    event.respondWith(fetch(request).catch(() => cached(page)));
  } else if (kept.has(request.url)) {
    event.respondWith(cached(request.url).then((response) => response ?? fetch(request)));
  }
});
