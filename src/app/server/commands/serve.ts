import { issueSetupLink } from '@/features/operator/admin/server/first-admin';
import { scopeOf } from '@/platform/server/context';
import { waitOutOutage } from '@/platform/server/database/wait-out';
import { startServer } from '../start';
import { logStrayFailures, say, stopOnSignalOrFailure } from './terminal';

export async function serve(): Promise<void> {
  const server = await startServer(process.env);
  const { services } = server;
  logStrayFailures(services.log);
  // First, because what follows waits for as long as PostgreSQL is away.
  stopOnSignalOrFailure(server);
  await server.startBackgroundWork();
  const setupLink = await waitOutOutage(services.database, services.log, () => issueSetupLink(scopeOf(services)));
  say(`Trabajos is running at ${server.url}`);
  if (setupLink) say(`It has no admin yet. This link makes the first one, and works once, for a day:\n  ${setupLink}`);
}
