import { and, eq } from 'drizzle-orm';
import { storedPhone } from '@/features/account/accounts/server';
import { hired } from '@/features/hiring/applications/server';
import type { Context } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import type { ClientInput, WorkInput } from '../domain/contract';
import { findClient } from './read-clients';
import { missing, refused } from './refusals';
import { type ClientRow, clients, clientWork } from './tables';

export const keepHirerAsClient = hired.listener(async ({ db, now }, { application, job }) => {
  await db
    .insert(clients)
    .values({ workerId: application.applicantId, hirerId: job.posterId, createdAt: now })
    .onConflictDoNothing();
});

function detailsFrom({ name, phone, email = null, address = null }: ClientInput): Pick<ClientRow, keyof ClientInput> {
  return { name, phone: phone ? storedPhone(phone) : null, email, address };
}

async function requireAdded(context: Context, id: string): Promise<void> {
  if (!(await findClient(context, id)).hirerId) return;
  throw refused('client-has-account');
}

export async function addClient({ db, actor, now }: Context, input: ClientInput): Promise<string> {
  const values = { ...detailsFrom(input), workerId: actor.id, createdAt: now };
  return theRow(await db.insert(clients).values(values).returning()).id;
}

export async function editClient(context: Context, id: string, input: ClientInput): Promise<void> {
  await requireAdded(context, id);
  await context.db.update(clients).set(detailsFrom(input)).where(eq(clients.id, id));
}

export async function setNotes(context: Context, id: string, notes: string | null): Promise<void> {
  await findClient(context, id);
  await context.db.update(clients).set({ notes }).where(eq(clients.id, id));
}

export async function deleteClient(context: Context, id: string): Promise<void> {
  await requireAdded(context, id);
  await context.db.delete(clients).where(eq(clients.id, id));
}

export async function addWork(context: Context, clientId: string, work: WorkInput): Promise<void> {
  await requireAdded(context, clientId);
  await context.db.insert(clientWork).values({ ...work, clientId });
}

export async function editWork(context: Context, clientId: string, id: string, work: WorkInput): Promise<void> {
  await requireAdded(context, clientId);
  const { rowCount } = await context.db
    .update(clientWork)
    .set(work)
    .where(and(eq(clientWork.id, id), eq(clientWork.clientId, clientId)));
  if (!rowCount) throw missing('work');
}

export async function deleteWork(context: Context, clientId: string, id: string): Promise<void> {
  await requireAdded(context, clientId);
  await context.db.delete(clientWork).where(and(eq(clientWork.id, id), eq(clientWork.clientId, clientId)));
}
