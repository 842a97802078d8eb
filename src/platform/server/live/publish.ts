import { sql } from 'drizzle-orm';
import type { ReadKey } from '@/platform/shared/live';
import { batchesOf } from '../batches';
import type { Scope } from '../context';

export const CHANNEL = 'live';
// PostgreSQL refuses a payload of 8,000 bytes.
const AUDIENCES_PER_SIGNAL = 150;

/** It names what changed and holds none of it, so every read still goes through a route and its checks. */
export type Signal = { to: string[] } & ({ keys: ReadKey[] } | { checkSignIns: true });

export const watchersOf = (subject: string): string => `watching:${subject}`;

/**
 * Has the open screens of these users read `keys` again, or everything if none is given. It joins the scope's
 * transaction: nothing is sent before that commits, or if it fails.
 */
export async function publish(scope: Pick<Scope, 'db'>, to: string | string[], ...keys: ReadKey[]): Promise<void> {
  const audiences = [...new Set([to].flat())];
  const signals = batchesOf(audiences, AUDIENCES_PER_SIGNAL).map(
    (batch): Signal => ({ to: batch, keys: keys.length > 0 ? keys : [[]] }),
  );
  await send(scope, signals);
}

/** The same for whoever has `useWatch(subject, …)` on screen. Any signed-in user can watch any subject. */
export function publishToWatchers(scope: Pick<Scope, 'db'>, subject: string, ...keys: ReadKey[]): Promise<void> {
  return publish(scope, watchersOf(subject), ...keys);
}

/** Call after ending a sign-in or disabling an account, to end its streams now and not at the next heartbeat. */
export function checkSignInsOf(scope: Pick<Scope, 'db'>, userId: string): Promise<void> {
  return send(scope, [{ to: [userId], checkSignIns: true }]);
}

async function send({ db }: Pick<Scope, 'db'>, signals: Signal[]): Promise<void> {
  if (signals.length === 0) return;
  const payloads = sql.param(signals.map((signal) => JSON.stringify(signal)));
  await db.execute(sql`select pg_notify(${CHANNEL}, payload) from unnest(${payloads}::text[]) as payload`);
}
