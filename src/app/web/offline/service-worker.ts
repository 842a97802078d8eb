/// <reference lib="webworker" />
import type { PushMessage } from '@/features/account/notifications/domain/push';
import type { Release, WorkerMessage } from './worker-messages';

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

// Only the app's own files are cached here. Nothing that belongs to a person is.
const CACHE = `trabajos-${RELEASE.version}`;
const PAGE = '/index.html';
const VIBRATION_MS = [150, 80, 150];

function tell(client: Client, message: WorkerMessage): void {
  client.postMessage(message);
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request(PAGE, { cache: 'reload' }), ...RELEASE.files]);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) tell(client, { type: 'activated', entry: RELEASE.entry });
}

/** The network comes first, so that nobody is handed an old release while a new one can be had. */
async function page(request: Request): Promise<Response> {
  return fetch(request).catch(async () => (await caches.match(PAGE, { ignoreVary: true })) ?? Response.error());
}

async function asset(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

function show({ title, body, link, language, tag, sound, vibration }: PushMessage): Promise<void> {
  // A browser refuses a silent notification that asks to vibrate.
  const noise = sound ? { renotify: true, vibrate: vibration ? VIBRATION_MS : [] } : { silent: true };
  const look = { icon: '/icon-192.png', badge: '/badge.png' };
  return self.registration.showNotification(title, { body, tag, lang: language, data: link, ...look, ...noise });
}

async function open(link: string): Promise<unknown> {
  const [client] = await self.clients.matchAll({ type: 'window' });
  if (!client) return self.clients.openWindow(link);
  tell(client, { type: 'open', link });
  return client.focus();
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('push', (event) => event.data && event.waitUntil(show(event.data.json())));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== self.location.origin || pathname.startsWith('/api/')) return;
  if (request.mode === 'navigate') event.respondWith(page(request));
  else if (RELEASE.files.includes(pathname)) event.respondWith(asset(request));
});
