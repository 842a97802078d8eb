import { AppError } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import { apiFor } from '@/platform/web/api/client';
import { query } from '@/platform/web/api/query';
import { queryClient } from '@/platform/web/api/query-client';
import { recall, remember } from '@/platform/web/device-storage';
import type { Channels } from '../../domain/delivery-contract';
import { DELIVERY } from '../../domain/name';
import { pushText } from '../../locales/push';

export const deliveryApi = apiFor(DELIVERY);
export const channelsQuery = query([DELIVERY, 'channels'], () => deliveryApi.channels());

/** Who turned push on in this browser, so that it comes back for them, and only them, at their next sign-in. */
const OWNER_KEY = 'trabajos-push-owner';

export type PushState = keyof typeof pushText.en.states;

export function pushStateOf({ push }: Channels): PushState {
  if (!('PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator)) return 'unsupported';
  if (Notification.permission === 'denied') return 'blocked';
  return Notification.permission === 'granted' && push.isOnThisDevice ? 'on' : 'off';
}

async function pushManager(): Promise<PushManager | undefined> {
  return (await navigator.serviceWorker.getRegistration()) && (await navigator.serviceWorker.ready).pushManager;
}

async function subscribe(applicationServerKey: string): Promise<void> {
  const manager = await pushManager();
  const subscription = await manager?.subscribe({ userVisibleOnly: true, applicationServerKey }).catch(() => undefined);
  const { endpoint, keys: { p256dh, auth } = {} } = subscription?.toJSON() ?? {};
  if (!endpoint || !p256dh || !auth)
    throw new AppError('failed-precondition', { message: phrase(pushText, (t) => t.failed) });
  await deliveryApi.subscribe({ endpoint, keys: { p256dh, auth } });
}

async function dropSubscription(): Promise<void> {
  await (await (await pushManager())?.getSubscription())?.unsubscribe();
}

/** Call it from a tap: browsers ask for permission only then. */
export async function turnPushOn(userId: string, { push }: Channels): Promise<void> {
  const permission = await Notification.requestPermission();
  if (permission !== 'granted') {
    const state = permission === 'denied' ? 'blocked' : 'off';
    throw new AppError('failed-precondition', { message: phrase(pushText, (t) => t.states[state]) });
  }
  // One that the server does not hold is dead, or was made for another key.
  await dropSubscription();
  await subscribe(push.publicKey);
  remember(OWNER_KEY, userId);
}

export async function turnPushOff(): Promise<void> {
  await deliveryApi.unsubscribe();
  remember(OWNER_KEY, null);
  await dropSubscription();
}

/** Browsers replace subscriptions without notice, and the server drops one when its sign-in ends. */
export async function renewPush(userId: string): Promise<void> {
  if (recall(OWNER_KEY) !== userId || Notification.permission !== 'granted') return;
  await subscribe((await queryClient.ensureQueryData(channelsQuery)).push.publicKey);
  await queryClient.invalidateQueries({ queryKey: channelsQuery.queryKey });
}
