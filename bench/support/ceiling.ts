// The most that this machine could do for the feed: its statement and its JSON, with no sign-in, checks or framework.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import pg from 'pg';
import { NO_TRACK_RECORD } from '@/features/people/profiles/domain/track-record';
import { milesBetween, type Point } from '@/features/reference/places/domain/geo';

export interface CeilingPlan {
  databaseUrl: string;
  statement: { text: string; values: unknown[] };
  place: Point;
}

type Row = ReturnType<typeof JSON.parse>[];

function cardOf(row: Row, place: Point): object {
  const [id, title, description, category, when, postalCode, city, state, lat, lng] = row;
  const [openings, hired, comments, applicants, type, minCents, maxCents, status, photos] = row.slice(10);
  const [expiresAt, createdAt, updatedAt, posterId, name, first, last, userType, image, badges] = row.slice(19);
  const [trackRecord, isFeatured] = row.slice(-3);
  const initials = first[0] + last[0];
  return {
    ...{ id, title, description, category, when, postalCode, city, state, lat, lng, openings, hired, status },
    ...{ comments, applicants, expiresAt, createdAt, updatedAt },
    pay: { type, minCents: minCents ?? undefined, maxCents: maxCents ?? undefined },
    distanceMiles: Math.round(milesBetween(place, { lat, lng }) * 10) / 10,
    isFeatured: isFeatured || undefined,
    cover: photos[0] ?? null,
    postedBy: {
      id: posterId,
      name,
      initials,
      userType,
      profileImage: image,
      badges,
      trackRecord: { ...NO_TRACK_RECORD, ...trackRecord },
    },
  };
}

process.once('message', ({ databaseUrl, statement, place }: CeilingPlan) => {
  const pool = new pg.Pool({ connectionString: databaseUrl, max: 10 });
  const server = createServer(async (_request, response) => {
    const { rows } = await pool.query<Row>({ ...statement, name: 'feed', rowMode: 'array' });
    const listed = rows.filter((row) => !row.at(-2)).slice(0, 50);
    const last = listed.at(-1) ?? [];
    const body = JSON.stringify({
      items: listed.map((row) => cardOf(row, place)),
      featured: rows.filter((row) => row.at(-2)).map((row) => cardOf(row, place)),
      nextCursor: Buffer.from(JSON.stringify([last[20], last[0]])).toString('base64url'),
      place,
      correctedQuery: null,
    });
    response.writeHead(200, { 'content-type': 'application/json' }).end(body);
  });
  server.listen(0, '127.0.0.1', () => process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
});
process.on('disconnect', () => process.exit());
