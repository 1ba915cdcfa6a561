/** Has the browser fetch the rest of the app in the background, once the page itself has loaded. */
export function keepForOffline(): void {
  if (!import.meta.env.PROD) return;
  window.addEventListener('load', () => {
    // Plain HTTP hosts and some private windows refuse service workers. The app then needs its host, and no more.
    navigator.serviceWorker?.register('service-worker.js').catch(() => {});
  });
}
