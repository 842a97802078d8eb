import { eq, gt } from 'drizzle-orm';
import { users } from '@/features/account/accounts/server/tables';
import { notify, PEOPLE_PER_STEP } from '@/features/account/notifications/server';
import { type Context, inTransaction, type Scope, type Task } from '@/platform/server/context';
import { newId } from '@/platform/server/ids';
import type { Localized } from '@/platform/shared/language';
import { logAction } from './action-log';
import { announcement } from './notices';
import { pendingAnnouncements } from './tables';

export async function announce(context: Context, text: Localized): Promise<void> {
  const id = newId();
  await context.db.insert(pendingAnnouncements).values({ id, text });
  await context.services.queue.add(context, sendAnnouncement, { id });
  await logAction(context, 'announced', null, { note: text[context.language] });
}

export const sendAnnouncement: Task<{ id: string }> = {
  name: 'send-announcement',
  lane: 'bulk',
  async run(scope, { id }) {
    while (await inTransaction(scope, (step) => tellNext(step, id)));
  },
};

/** Says whether anyone was left to tell. */
async function tellNext(scope: Scope, id: string): Promise<boolean> {
  const { db } = scope;
  const isThis = eq(pendingAnnouncements.id, id);
  const [pending] = await db.select().from(pendingAnnouncements).where(isThis).for('update');
  if (!pending) return false;
  const next = await db
    .select({ id: users.id })
    .from(users)
    .where(pending.lastToldId ? gt(users.id, pending.lastToldId) : undefined)
    .orderBy(users.id)
    .limit(PEOPLE_PER_STEP);
  const userIds = next.map((user) => user.id);
  const lastToldId = userIds.at(-1);
  await notify(scope, userIds, announcement, pending.text);
  await (lastToldId ? db.update(pendingAnnouncements).set({ lastToldId }) : db.delete(pendingAnnouncements)).where(
    isThis,
  );
  return lastToldId !== undefined;
}
