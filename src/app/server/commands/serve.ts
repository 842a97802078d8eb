import { issueSetupLink } from '@/features/operator/admin/server/first-admin';
import { scopeOf } from '@/platform/server/context';
import { startServer } from '../start';
import { logStrayFailures, say, stopOnSignal } from './terminal';

export async function serve(): Promise<void> {
  const server = await startServer(process.env);
  logStrayFailures(server.services.log);
  await server.startBackgroundWork();
  stopOnSignal(server);
  const setupLink = await issueSetupLink(scopeOf(server.services));
  say(`Trabajos is running at ${server.url}`);
  if (setupLink) say(`It has no admin yet. This link makes the first one, and works once, for a day:\n  ${setupLink}`);
}
