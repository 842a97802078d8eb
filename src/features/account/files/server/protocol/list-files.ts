import { and, eq, sql } from 'drizzle-orm';
import type { Context } from '@/platform/server/context';
import { BUCKET, homeOf, isWellFormedPath } from '../../domain/paths';
import { StorageError } from '../../domain/storage-errors';
import { files } from '../tables';
import { countIn } from './read-request';

const MAX_RESULTS = 1000;

interface Listing {
  prefixes: string[];
  items: { name: string; bucket: string }[];
  nextPageToken?: string;
}

export async function listFiles({ db, actor }: Context, query: Record<string, string>): Promise<Listing> {
  const { prefix = '', delimiter, pageToken = '', maxResults = String(MAX_RESULTS) } = query;
  if (!prefix.startsWith(homeOf(actor.id))) throw new StorageError('notYours');
  if (!isWellFormedPath(prefix.replace(/\/$/, ''))) throw new StorageError('badPath');
  const limit = Math.min(countIn(maxResults) || MAX_RESULTS, MAX_RESULTS);

  const rows = await db
    .select({ path: files.path })
    .from(files)
    .where(and(eq(files.ownerId, actor.id), sql`starts_with(${files.path}, ${prefix})`));
  // Files in a deeper folder are folded into one entry, which ends in a slash.
  const entries = rows.map(({ path }) => (delimiter && path.slice(0, path.indexOf('/', prefix.length) + 1)) || path);
  const last = Buffer.from(pageToken, 'base64url').toString();
  const remaining = [...new Set(entries)].filter((entry) => entry > last).sort();
  const page = remaining.slice(0, limit);
  return {
    prefixes: page.filter((entry) => entry.endsWith('/')),
    items: page.filter((entry) => !entry.endsWith('/')).map((name) => ({ name, bucket: BUCKET })),
    nextPageToken: remaining.length > limit ? Buffer.from(page.at(-1) ?? '').toString('base64url') : undefined,
  };
}
