import { eq } from 'drizzle-orm';
import type { Scope } from '@/platform/server/context';
import { notFound } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import type { Deletion } from '../domain/contract';
import { dataRightsText } from '../locales';
import { type DeletionRow, deletions } from './tables';

export function toDeletion({
  code,
  requestedAt,
  billingStoppedAt,
  filesRemovedAt,
  completedAt,
}: DeletionRow): Deletion {
  return {
    confirmationCode: code,
    status: completedAt ? 'completed' : 'in-progress',
    steps: { account: true, billing: billingStoppedAt !== null, files: filesRemovedAt !== null },
    requestedAt: requestedAt.toISOString(),
    completedAt: completedAt?.toISOString() ?? null,
  };
}

export async function deletionStatus({ db }: Scope, typed: string): Promise<Deletion> {
  const code = typed.toUpperCase().replace(/[\s-]/g, '');
  const [row] = await db.select().from(deletions).where(eq(deletions.code, code));
  if (!row) throw notFound(phrase(dataRightsText, (t) => t.status.unknown));
  return toDeletion(row);
}
