import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { NO_TRACK_RECORD, type TrackRecord, trackRecord } from '../domain/track-record';
import { profiles } from './tables';

const FIELDS = trackRecord.keyof().options.map((field) => sql`'${sql.raw(field)}', ${profiles[field]}`);

/** Select this for the person in `userId`. It shows beside their jobs and applications, whatever their privacy. */
export function trackRecordOf(userId: SQLWrapper): SQL<TrackRecord> {
  const found = sql`select json_build_object(${sql.join(FIELDS, sql`, `)}) from ${profiles} where ${profiles.userId} = ${userId}`;
  return sql`coalesce((${found}), '{}')`.mapWith((facts: Partial<TrackRecord>) => ({ ...NO_TRACK_RECORD, ...facts }));
}
