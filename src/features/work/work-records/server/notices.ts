import { eq } from 'drizzle-orm';
import type { Topic } from '@/features/account/accounts/domain/notification-preferences';
import { getUser } from '@/features/account/accounts/server';
import type { Named } from '@/features/account/notifications/server';
import { defineNotice, type Notice, noticesFor, notify, notifyEach } from '@/features/account/notifications/server';
import type { RateType } from '@/features/hiring/jobs/domain/choices';
import { formatWhen } from '@/features/hiring/jobs/domain/format';
import type { When } from '@/features/hiring/jobs/domain/when';

import type { Scope } from '@/platform/server/context';
import { describeEntry, type EntryGist } from '../domain/format';
import { attendanceOf } from '../domain/policy';
import { otherParty, type Party } from '../domain/rules';
import { workRecordsText } from '../locales';
import { userIdOf } from './record-rows';
import { type RecordRow, workRecords } from './tables';

/** It names the reader's other party. */
interface About extends Named {
  recordId: string;
  title: string;
  reader: Party;
  when: When;
  rateType: RateType;
  entry?: EntryGist;
}

type Kind = keyof typeof workRecordsText.en.notices;

const TOPICS: Record<Kind, Topic> = {
  'entry-added': 'payments',
  'entry-confirmed': 'payments',
  'entry-disputed': 'payments',
  'answer-reminder': 'payments',
  'you-were-silent': 'payments',
  'they-were-silent': 'payments',
  'pay-is-late': 'payments',
  'you-are-owed': 'payments',
  'attendance-asked': 'deadlineReminders',
  'attendance-confirmed': 'deadlineReminders',
  'address-added': 'jobStatusChanges',
  completed: 'jobStatusChanges',
  'worker-cancelled': 'jobStatusChanges',
  'hirer-cancelled': 'jobStatusChanges',
  'no-show': 'jobStatusChanges',
  'hirer-deleted': 'jobStatusChanges',
};

type IsOpen = (record: RecordRow, reader: Party, now: Date) => boolean;

const isUnanswered: IsOpen = (record, reader) =>
  (reader === 'hirer' ? record.waitingForHirer : record.waitingForWorker) > 0;
const isUnpaid: IsOpen = ({ payOutcome }) => payOutcome === 'unpaid';

/** These ask for something, so one that quiet hours or a digest held back is dropped once that is done. */
const REQUESTS: Partial<Record<Kind, IsOpen>> = {
  'entry-added': isUnanswered,
  'answer-reminder': isUnanswered,
  'pay-is-late': isUnpaid,
  'you-are-owed': isUnpaid,
  'attendance-asked': (record, _, now) => attendanceOf(record, now) === 'asked',
};

function noticeOf(kind: Kind): Notice<About> {
  return defineNotice({
    kind: `record-${kind}`,
    topic: TOPICS[kind],
    link: ({ recordId }) => `/records/${recordId}`,
    message: ({ name, title, when, rateType, entry }, language) =>
      workRecordsText[language].notices[kind]({
        name,
        title,
        when: formatWhen(when, language),
        entry: entry ? describeEntry(entry, rateType, language) : '',
      }),
    async isStillNews({ db, now }, { recordId, reader }) {
      const isOpen = REQUESTS[kind];
      if (!isOpen) return true;
      const found = await db.select().from(workRecords).where(eq(workRecords.id, recordId));
      return found.some((record) => isOpen(record, reader, now));
    },
  });
}

const NOTICES = noticesFor(TOPICS, noticeOf);

export const workRecordNotices: Notice[] = Object.values(NOTICES);

function about({ id, terms }: RecordRow, reader: Party, other: { id: string; name: string }): About {
  const { title, when, rate } = terms;
  return { recordId: id, reader, name: other.name, personId: other.id, title, when, rateType: rate.type };
}

export async function tell(
  scope: Scope,
  record: RecordRow,
  reader: Party,
  kind: Kind,
  entry?: EntryGist,
): Promise<void> {
  const other = await getUser(scope, userIdOf(record, otherParty(reader)));
  await notify(scope, userIdOf(record, reader), NOTICES[kind], {
    ...about(record, reader, other),
    entry: entry && { type: entry.type, minutes: entry.minutes, cents: entry.cents, method: entry.method },
  });
}

export async function tellWorkersOfDeletion(scope: Scope, hirerId: string, records: RecordRow[]): Promise<void> {
  const hirer = await getUser(scope, hirerId);
  const news = records.map((record) => ({ userId: record.workerId, values: about(record, 'worker', hirer) }));
  await notifyEach(scope, NOTICES['hirer-deleted'], news);
}
