import { askServer, type Errand } from '@/platform/server/errands';
import type { Settings } from '@/platform/server/settings';
import { readSettings } from '../settings';
import { say } from './terminal';

/** Has the server that holds the embedded database do the errand, and otherwise opens the database and does it here. */
export async function runErrand<Input, Result>(
  errand: Errand<Input, Result>,
  input: Input,
  settings: Settings = readSettings(process.env),
): Promise<Result> {
  const answer = !settings.DATABASE_URL && (await askServer(settings.DATA_DIR, errand, input, say));
  if (answer) return answer.result;

  const services = await (await import('../open-services')).openServices(settings);
  return errand.run(services, input, say).finally(() => services.database.close());
}
