import type { Context } from '@/platform/server/context';
import { authorize } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import { LOOK_ALIKE_DAYS, lookAlikeOf } from '../domain/look-alikes';
import { workRecordsText } from '../locales';
import { completeRecord } from './end-record';
import { entriesNear, findEntry, writeAnswer } from './entry-rows';
import { tell } from './notices';
import { canWrite, changeRecord, lockOwnRecord, type OwnRecord } from './record-rows';
import { refreshRecord } from './refresh-record';
import { refused } from './refusals';
import type { EntryRow } from './tables';

interface ByEntry {
  id: string;
  entryId: string;
}

async function lockToAnswer(context: Context, { id, entryId }: ByEntry): Promise<OwnRecord & { entry: EntryRow }> {
  const own = await lockOwnRecord(context, id);
  const entry = await findEntry(context, own.record, entryId);
  authorize(
    entry.addedBy !== own.party,
    phrase(workRecordsText, (t) => t.problems.ownEntry),
  );
  if (entry.status !== 'waiting') throw refused(entry.status === 'noted' ? 'needs-no-answer' : 'already-answered');
  if (entry.isReplaced) throw refused('entry-replaced');
  return { ...own, entry };
}

export async function confirmEntry(context: Context, input: ByEntry): Promise<void> {
  const { record, entry } = await lockToAnswer(context, input);
  if (entry.type === 'completion') return completeRecord(context, record.id);
  // Whoever agrees that there were hours on that day takes the no-show back.
  const cameAfterAll = record.isNoShow && entry.minutes && entry.date === (record.noShowDay ?? entry.date);
  const current = cameAfterAll ? await changeRecord(context, record.id, { isNoShow: false }) : record;
  await refreshRecord(context, current, [await writeAnswer(context, entry, 'confirmed')]);
  await tell(context, record, entry.addedBy, 'entry-confirmed', { entry });
}

export async function disputeEntry(context: Context, input: ByEntry & { reason?: string | null }): Promise<void> {
  const { record, entry } = await lockToAnswer(context, input);
  const reason = (await canWrite(context, record)) ? input.reason : null;
  await refreshRecord(context, record, [await writeAnswer(context, entry, 'disputed', reason)]);
  await tell(context, record, entry.addedBy, 'entry-disputed', { entry });
}

/** Both sides logged one thing. If the caller's own entry is not confirmed yet, the other's takes its place. */
export async function mergeEntry(context: Context, input: ByEntry): Promise<void> {
  const { record, entry } = await lockToAnswer(context, input);
  const own = lookAlikeOf(entry, await entriesNear(context, record, entry.type, entry.date, LOOK_ALIKE_DAYS));
  if (!own) throw refused('no-look-alike');
  const answered =
    own.status === 'confirmed'
      ? [await writeAnswer(context, entry, 'merged')]
      : [await writeAnswer(context, entry, 'confirmed'), await writeAnswer(context, own, 'merged')];
  await refreshRecord(context, record, answered);
  await tell(context, record, entry.addedBy, 'entry-merged', { entry });
}
