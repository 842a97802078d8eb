import { isDeepStrictEqual } from 'node:util';
import { agreedRate } from '@/features/hiring/applications/domain/rate';
import { jobEdited, payOf } from '@/features/hiring/jobs/server';
import type { JobRow } from '@/features/hiring/jobs/server/tables';
import { NO_CONTENT } from '../domain/content';
import { termsOn } from '../domain/summary';
import type { TermChanges, Terms } from '../domain/terms';
import { appendEntry } from './add-entry';
import { activeRecordsOn, giveAddressToCrew } from './prepare-for-work';
import { canWrite, todayAt } from './record-rows';

const PLAIN_TERMS = ['title', 'description', 'when', 'address', 'payDay', 'payMethod', 'overtime'] as const;
const WORDS = ['title', 'description', 'address'];

/** What the edit changed in the post, where this person's terms say otherwise. What they agreed apart from it stays. */
function proposalFor(before: JobRow, after: JobRow, terms: Terms): { cents: number | null; changes: TermChanges } {
  const differs = (field: (typeof PLAIN_TERMS)[number] | 'postalCode'): boolean =>
    !isDeepStrictEqual(before[field], after[field]) && !isDeepStrictEqual(terms[field], after[field]);
  const { postalCode, city, state, timeZone, address } = after;
  const plain = PLAIN_TERMS.filter((field) => differs(field) && (field !== 'overtime' || terms.rate.type === 'hourly'));
  const [was, is] = [before, after].map((job) => agreedRate(null, payOf(job)));
  const isNewPrice = is?.type === terms.rate.type && is.cents !== terms.rate.cents && !isDeepStrictEqual(was, is);
  return {
    cents: isNewPrice ? is.cents : null,
    changes: {
      ...Object.fromEntries(plain.map((field) => [field, after[field]])),
      ...(differs('postalCode') && { postalCode, city, state, timeZone, address }),
    },
  };
}

export const followEditedJob = jobEdited.listener(async (scope, { before, after, proposeToHires }) => {
  if (after.address && !before.address) await giveAddressToCrew(scope, after.id, after.postalCode, after.address);
  if (!proposeToHires) return;
  for (const record of await activeRecordsOn(scope, after.id)) {
    const date = todayAt(record, scope.now);
    const { cents, changes } = proposalFor(before, after, termsOn(date, record));
    const mayWrite = await canWrite(scope, record);
    const allowed = Object.entries(changes).filter(
      ([field, value]) => mayWrite || value === null || !WORDS.includes(field),
    );
    if (!cents && allowed.length === 0) continue;
    await appendEntry(
      scope,
      { record, party: 'hirer' },
      { ...NO_CONTENT, type: 'change', date, cents, changes: allowed.length > 0 ? Object.fromEntries(allowed) : null },
    );
  }
});
