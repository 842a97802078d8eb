import type { InfiniteData } from '@tanstack/react-query';
import type { Attachment } from '@/features/account/files/web';
import type { Page } from '@/platform/shared/schemas';
import { randomKey } from '@/platform/web/api/client';
import { toFailure } from '@/platform/web/api/failure';
import { lastFailure, queryClient } from '@/platform/web/api/query-client';
import { readDraft, saveDraft } from '@/platform/web/forms/drafts';
import { timesConnected } from '@/platform/web/live/live-updates';
import { refresh } from '@/platform/web/live/refresh';
import { createStore } from '@/platform/web/store';
import type { Message } from '../domain/contract';
import { MESSAGING } from '../domain/name';
import type { QuickReply } from '../domain/quick-replies';
import { messagesQuery, messagingApi } from './queries';

const RETRY_MS = 10_000;

export interface Content {
  text?: string;
  quickReply?: QuickReply;
  photos?: Attachment[];
}

export interface Outgoing extends Content {
  clientId: string;
  conversationId: string;
  /** Why the server refused it. It then waits for its writer, and the others go ahead. */
  refusal?: string;
}

/** What the server has not yet confirmed. It is kept on the device, and sent in order from whatever page is open. */
export const outbox = createStore<Outgoing[]>([]);
export const isWaitingForConnection = createStore(false);

let draftName: string | undefined;
let isSending = false;
let retryTimer: ReturnType<typeof setTimeout> | undefined;

/** Returns a function that closes it. */
export function openOutbox(userId: string): () => void {
  const name = `${userId}:outbox`;
  // Two tabs may both send a message. Its `clientId` makes that one message.
  const load = (): void => outbox.set(readDraft<{ all: Outgoing[] }>(name)?.values.all ?? []);
  draftName = name;
  load();
  void sendWaiting();
  addEventListener('storage', load);
  const unsubscribe = timesConnected.subscribe(sendWaiting);
  return () => {
    unsubscribe();
    removeEventListener('storage', load);
    clearTimeout(retryTimer);
    draftName = undefined;
    outbox.set([]);
  };
}

export function post(conversationId: string, content: Content): void {
  keep([...outbox.get(), { ...content, conversationId, clientId: randomKey() }]);
  void sendWaiting();
}

export function retry({ clientId }: Outgoing): void {
  setRefusal(clientId, undefined);
  void sendWaiting();
}

export function discard({ clientId }: Outgoing): void {
  keep(outbox.get().filter((other) => other.clientId !== clientId));
}

function setRefusal(clientId: string, refusal: string | undefined): void {
  keep(outbox.get().map((one) => (one.clientId === clientId ? { ...one, refusal } : one)));
}

function keep(all: Outgoing[]): void {
  if (!draftName) return;
  outbox.set(all);
  saveDraft(draftName, all.length > 0 ? { values: { all }, idempotencyKey: '' } : null);
}

async function sendWaiting(): Promise<void> {
  if (isSending) return;
  isSending = true;
  clearTimeout(retryTimer);
  const next = (): Outgoing | undefined => outbox.get().find(({ refusal }) => !refusal);
  let isStuck = false;
  for (let one = next(); one && !isStuck; one = next()) {
    isStuck = (await send(one)) === 'later';
    isWaitingForConnection.set(isStuck);
  }
  if (isStuck) retryTimer = setTimeout(sendWaiting, RETRY_MS);
  isSending = false;
}

async function send(outgoing: Outgoing): Promise<'settled' | 'later'> {
  const { conversationId: id, clientId, text, quickReply, photos } = outgoing;
  try {
    show(await messagingApi.send({ id, clientId, text, quickReply, photos: photos?.map(({ path }) => path) }));
    discard(outgoing);
  } catch (error) {
    const failure = toFailure(error);
    lastFailure.set(failure);
    // A fault in the server that this message causes would hold up all the others for good, so 500 is a refusal.
    if (failure.status > 500 || failure.status === 401 || failure.reason === 'rate-limit') return 'later';
    setRefusal(clientId, failure.message);
  }
  refresh([[MESSAGING]]);
  return 'settled';
}

/** Puts it in the thread before it leaves the outbox, so that it does not blink. */
function show(message: Message): void {
  queryClient.setQueryData<InfiniteData<Page<Message>>>(messagesQuery(message.conversationId).queryKey, (data) => {
    const [newest, ...earlier] = data?.pages ?? [];
    if (!data || !newest || (newest.items[0]?.number ?? 0) >= message.number) return undefined;
    return { ...data, pages: [{ ...newest, items: [message, ...newest.items] }, ...earlier] };
  });
}
