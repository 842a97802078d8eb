import { and, eq } from 'drizzle-orm';
import { giveAddress } from '@/features/hiring/jobs/server';
import type { Context } from '@/platform/server/context';
import { authorize } from '@/platform/shared/errors';
import { attendanceOf, recordAbilities } from '../domain/policy';
import { tell } from './notices';
import { changeRecord, lockOwnRecord } from './record-rows';
import { refused } from './refusals';
import { workRecords } from './tables';

/** Gives it to the whole crew, so that the hirer types it once. An address that is there is never replaced. */
export async function addAddress(context: Context, { id, address }: { id: string; address: string }): Promise<void> {
  const { record, job, standing, party } = await lockOwnRecord(context, id);
  authorize(party === 'hirer');
  if (!recordAbilities(record, standing, party, context.now).addAddress) {
    throw refused(record.endedAt ? 'record-ended' : 'has-address');
  }
  const isSameSite = (site: { address: string | null; postalCode: string }): boolean =>
    !site.address && site.postalCode === record.terms.postalCode;

  if (isSameSite(job)) await giveAddress(context, job, address);
  const crew = await context.db
    .select()
    .from(workRecords)
    .where(and(eq(workRecords.jobId, job.id), eq(workRecords.status, 'active')));
  for (const member of crew.filter(({ terms }) => isSameSite(terms))) {
    await changeRecord(context, member.id, { terms: { ...member.terms, address } });
    await tell(context, member, 'worker', 'address-added');
  }
}

export async function confirmAttendance(context: Context, id: string): Promise<void> {
  const { record, party } = await lockOwnRecord(context, id);
  authorize(party === 'worker');
  const attendance = attendanceOf(record, context.now);
  if (attendance === 'confirmed') return;
  if (!attendance) throw refused(record.endedAt ? 'record-ended' : 'not-asked');
  await changeRecord(context, id, { attendanceConfirmedAt: context.now });
  await tell(context, record, 'hirer', 'attendance-confirmed');
}
