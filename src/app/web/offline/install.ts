import { createStore } from '@/platform/web/store';
import type { WorkerMessage } from './worker-messages';

const INSTALL_AFTER_MS = 3000;

export const hasUpdate = createStore(false);

/** `open` shows the link of a push that was tapped. */
export function installServiceWorker(open: (link: string) => unknown): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker.addEventListener('message', ({ data }: MessageEvent<WorkerMessage>) => {
    if (data.type === 'open') open(data.link);
    else hasUpdate.set(!document.querySelector(`script[src="${data.entry}"]`));
  });
  // Where it cannot be installed or updated, the app still works online.
  const refresh = (): Promise<unknown> =>
    navigator.serviceWorker
      .register('/sw.js')
      .then((registration) => registration.update())
      .catch(() => {});
  // Later than the first page, which would otherwise share a slow connection with the copying.
  addEventListener('load', () => setTimeout(refresh, INSTALL_AFTER_MS));
  // An installed app can stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || refresh());
}
