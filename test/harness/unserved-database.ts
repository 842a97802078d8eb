import { onTestFinished } from 'vitest';
import { startServer } from '@/app/server/start';
import { givenOn } from './given';
import { freshDatabase } from './server';

/** A database that no server holds, with one person in it, for a test that starts a process of its own on it. */
export async function unservedDatabase() {
  const { settings, remove } = await freshDatabase();
  onTestFinished(remove);
  const server = await startServer(settings);
  const poster = await givenOn(server).homeowner();
  await server.stop();
  return { settings, poster };
}
