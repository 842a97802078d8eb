import { scopeOf } from '@/platform/server/context';
import { openServices } from '../open-services';
import { type SeedSize, seedMarketplace } from '../seed/seed-marketplace';
import { readSettings } from '../settings';
import { say } from './terminal';

export async function seed(size: SeedSize): Promise<void> {
  const services = await openServices(readSettings(process.env));
  try {
    await seedMarketplace(scopeOf(services), size, say);
    say(
      `Added ${size.jobs.toLocaleString('en-US')} sample jobs and ${size.workers.toLocaleString('en-US')} sample workers.`,
    );
  } finally {
    await services.queue.stop();
    await services.database.close();
  }
}
