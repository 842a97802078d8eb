import { eq } from 'drizzle-orm';
import type { Context } from '@/platform/server/context';
import { authorize } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import { entryAbilities } from '../domain/policy';
import { workRecordsText } from '../locales';
import { completeRecord } from './end-record';
import { tell } from './notices';
import { lockOwnRecord } from './record-rows';
import { refreshRecord } from './refresh-record';
import { missing, refused } from './refusals';
import { workEntries } from './tables';

export async function answerEntry(
  context: Context,
  { id, entryId, reason }: { id: string; entryId: string; reason?: string | null },
  status: 'confirmed' | 'disputed',
): Promise<void> {
  const { record, entries, standing, party } = await lockOwnRecord(context, id);
  const entry = entries.find((candidate) => candidate.id === entryId);
  if (!entry) throw missing('entry');
  authorize(
    entry.addedBy !== party,
    phrase(workRecordsText, (t) => t.problems.ownEntry),
  );
  if (entry.status !== 'waiting') throw refused('already-answered');
  if (!entryAbilities(entry, standing, party).answer) throw refused('entry-replaced');
  if (entry.type === 'completion' && status === 'confirmed') return completeRecord(context, id);

  await context.db
    .update(workEntries)
    .set({ status, disputeReason: reason, answeredAt: context.now })
    .where(eq(workEntries.id, entryId));
  await refreshRecord(context, record);
  await tell(context, record, entry.addedBy, `entry-${status}`, entry);
}
