import { and, eq } from 'drizzle-orm';
import { users } from '@/features/account/accounts/server/tables';
import { releaseFiles } from '@/features/account/files/server';
import type { Reportable } from '@/features/account/safety/server';
import type { Scope } from '@/platform/server/context';
import { publish } from '@/platform/server/live/publish';
import { MESSAGING } from '../domain/name';
import { toMessage } from './read-messages';
import { type MessageRow, messages, participants } from './tables';

/** An admin cannot open a conversation, so the evidence is all that they see of it, and the link is to the sender. */
const findReportedMessage: Reportable['find'] = async ({ db, actor, services }, id) => {
  const isOwnSide = and(eq(participants.conversationId, messages.conversationId), eq(participants.userId, actor.id));
  const [found] = await db
    .select({ message: messages, authorId: users.id, userType: users.userType })
    .from(messages)
    .innerJoin(participants, isOwnSide)
    .innerJoin(users, eq(users.id, messages.senderId))
    .where(eq(messages.id, id));
  if (!found) return undefined;
  const { authorId, userType } = found;
  const { text, photos } = toMessage(found.message, 'en');
  return {
    authorId,
    evidence: [text, ...photos.map(({ url }) => new URL(url, services.publicUrl))].filter(Boolean).join('\n'),
    link: `/${userType === 'worker' ? 'workers' : 'hirers'}/${authorId}`,
  };
};

export function emptiedMessage(now: Date): Partial<MessageRow> {
  return { text: '', quickReply: null, photos: [], removedAt: now };
}

async function removeMessage(scope: Scope, id: string): Promise<void> {
  const { db, now } = scope;
  const [message] = await db.update(messages).set(emptiedMessage(now)).where(eq(messages.id, id)).returning();
  if (!message) return;
  await releaseFiles(scope, `message:${id}`);
  const sides = await db.select().from(participants).where(eq(participants.conversationId, message.conversationId));
  await publish(
    scope,
    sides.map(({ userId }) => userId),
    [MESSAGING],
  );
}

export const reportableMessage: Reportable = { subject: 'message', find: findReportedMessage, remove: removeMessage };
