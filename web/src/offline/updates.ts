/** Has the site's service worker keep it for use offline, and takes updates between games. */
import { page, type Game } from './page';
import { connections, isIdle } from './transport';

/** Long enough for a rematch, or a match being resumed, to have connected. */
const SETTLE_MS = 500;

/** Has the site keep these screens, and their Python, for when there is no network. */
export function keepOffline(group: Game | 'teacher'): void {
  if (page.host !== 'site') return;
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  workers?.ready.then(({ active }) => active?.postMessage({ keep: group })).catch(() => {});
}

export async function workOffline(): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  let controller = workers?.controller;
  // There is none over plain HTTP, or with storage blocked. The site then needs its network.
  const registration = await workers?.register('service-worker.js').catch(() => undefined);
  if (!workers || !registration) return;

  let isOutdated = false;
  const mayReload = () => isIdle() && !document.querySelector('dialog[open]');

  function takeUpdate() {
    if (!mayReload()) return;
    if (isOutdated) location.reload();
    else registration?.waiting?.postMessage('take over');
  }

  workers.addEventListener('controllerchange', () => {
    // WebKit can set `controller` before it fires this, and then it has not changed.
    if (controller && controller !== workers.controller) isOutdated = true;
    controller = workers.controller;
    takeUpdate();
  });

  // Only when a screen has just been entered, so that nothing half typed is lost either.
  const soon = () => setTimeout(takeUpdate, SETTLE_MS);
  soon();
  addEventListener('hashchange', soon);
  connections.addEventListener('idle', soon);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  });
}
