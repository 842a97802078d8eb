import type { Context } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { type AppError, invalidInput } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import { dayIn } from '@/platform/shared/wall-clock';
import type { EntryInput } from '../domain/entry';
import { lineOf, minutesClaimedOn } from '../domain/history';
import { entryAbilities } from '../domain/policy';
import { DAY_MINUTES, MAX_ENTRIES, otherParty } from '../domain/rules';
import { workRecordsText } from '../locales';
import { tell } from './notices';
import { dealOf, lockOwnRecord, type OwnRecord } from './record-rows';
import { refreshRecord } from './refresh-record';
import { refused } from './refusals';
import { type EntryRow, workEntries } from './tables';

type Content = Pick<
  typeof workEntries.$inferInsert,
  'type' | 'date' | 'minutes' | 'cents' | 'method' | 'note' | 'correctsId'
>;

function wrong(field: string, problem: keyof typeof workRecordsText.en.problems): AppError {
  return invalidInput({ [field]: phrase(workRecordsText, (t) => t.problems[problem]) });
}

/** Also on an ended record: pay often comes after the work, and a forgotten day can still be claimed. */
export async function addEntry(context: Context, { id, corrects, ...content }: EntryInput): Promise<string> {
  const own = await lockOwnRecord(context, id);
  const { record, standing } = own;
  const mistaken = corrects ? entryToCorrect(own, corrects, content.type) : undefined;

  // A new rate may start on a day to come.
  if (content.type !== 'change' && content.date > dayIn(record.terms.timeZone, context.now))
    throw wrong('date', 'future');
  if (content.type === 'hours') {
    if (content.date > (dealOf(record).end?.day ?? content.date)) throw wrong('date', 'afterEnd');
    if (minutesClaimedOn(content.date, standing, mistaken) + content.minutes > DAY_MINUTES)
      throw wrong('minutes', 'dayIsFull');
  }
  return appendEntry(context, own, { ...content, correctsId: mistaken && lineOf(mistaken) });
}

function entryToCorrect({ entries, standing, party }: OwnRecord, id: string, type: Content['type']): EntryRow {
  const mistaken = entries.find((entry) => entry.id === id && entry.type === type);
  if (!mistaken) throw wrong('corrects', 'nothingToCorrect');
  if (!entryAbilities(mistaken, standing, party).correct) throw refused('cannot-correct');
  return mistaken;
}

export async function appendEntry(
  context: Context,
  { record, entries, party }: OwnRecord,
  content: Content,
): Promise<string> {
  // Each side has its own half, so that neither can use up the other's room.
  if (entries.filter(({ addedBy }) => addedBy === party).length >= MAX_ENTRIES / 2) throw refused('too-many-entries');
  const entry = theRow(
    await context.db
      .insert(workEntries)
      .values({ ...content, recordId: record.id, position: entries.length, addedBy: party, createdAt: context.now })
      .returning(),
  );
  await refreshRecord(context, record);
  await tell(context, record, otherParty(party), 'entry-added', entry);
  return entry.id;
}
