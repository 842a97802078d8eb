import type { ContractRouterClient } from '@orpc/contract';
import { createRouterClient } from '@orpc/server';
import { eq } from 'drizzle-orm';
import { actorColumns } from '@/features/account/accounts/server';
import { users } from '@/features/account/accounts/server/tables';
import type { Context, Scope } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { daysAfter } from '@/platform/shared/dates';
import { addDays, dayIn } from '@/platform/shared/wall-clock';
import type { contract } from '../../contract';
import { features } from '../features';

type Client = ContractRouterClient<typeof contract>;

/** Sample history is acted out through the real routes, on earlier days, so it obeys every rule that users do. */
export interface Stage {
  scope: Scope;
  /** The API as one person, some days ago. */
  as(userId: string, daysAgo: number): Client;
  /** The day in Chicago, counted from today. */
  day(fromToday: number): string;
}

export function stageOn(scope: Scope): Stage {
  const router = Object.fromEntries(features.flatMap(({ name, routes }) => (routes ? [[name, routes]] : [])));

  async function contextOf(userId: string, daysAgo: number): Promise<Context> {
    const actor = theRow(await scope.db.select(actorColumns).from(users).where(eq(users.id, userId)));
    return {
      ...scope,
      now: daysAfter(scope.now, -daysAgo),
      actor: { ...actor, sessionId: userId },
      language: actor.language,
      ipAddress: 'demo',
      headers: new Headers(),
    };
  }

  return {
    scope,
    as: (userId, daysAgo) =>
      createRouterClient(router, { context: () => contextOf(userId, daysAgo) }) as unknown as Client,
    day: (fromToday) => addDays(dayIn('America/Chicago', scope.now), fromToday),
  };
}
