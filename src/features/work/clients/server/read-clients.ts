import { and, eq, getTableColumns, inArray, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { toPerson } from '@/features/account/accounts/server';
import { type User, users } from '@/features/account/accounts/server/tables';
import { visibleProfiles } from '@/features/people/profiles/server';
import { type RecordRow, workRecords } from '@/features/work/work-records/server/tables';
import type { Context } from '@/platform/server/context';
import { pagingBy } from '@/platform/server/database/paging';
import { sumOf } from '@/platform/server/database/sums';
import { dayIn } from '@/platform/shared/wall-clock';
import type { Balance, Client, ClientList, ClientSearch, Work } from '../domain/contract';
import { missing } from './refusals';
import { type ClientRow, clients, clientWork } from './tables';

type Row = ClientRow & { hirer: User | null };

function balanceOf(parts: Omit<Balance, 'owedCents'>[]): Balance {
  const earnedCents = parts.reduce((sum, part) => sum + part.earnedCents, 0);
  const paidCents = parts.reduce((sum, part) => sum + part.paidCents, 0);
  return { earnedCents, paidCents, owedCents: earnedCents - paidCents };
}

function ownRows({ db, actor }: Context, where?: SQL, order: SQL[] = [], limit = 2 ** 31): Promise<Row[]> {
  return db
    .select({ ...getTableColumns(clients), hirer: users })
    .from(clients)
    .leftJoin(users, eq(users.id, clients.hirerId))
    .where(and(eq(clients.workerId, actor.id), where))
    .orderBy(...order)
    .limit(limit);
}

function fromRecord(record: RecordRow): Work {
  const { id, terms, firstDay, createdAt, status } = record;
  return { id, title: terms.title, date: firstDay ?? dayIn(terms.timeZone, createdAt), status, ...balanceOf([record]) };
}

/** Loads what these clients need, in three queries however many they are. */
async function presenterOf(context: Context, rows: Row[]): Promise<(row: Row) => Client> {
  const { db, actor } = context;
  const ids = rows.map(({ id }) => id);
  const hirerIds = rows.flatMap(({ hirerId }) => hirerId ?? []);
  const noted = await db.select().from(clientWork).where(inArray(clientWork.clientId, ids));
  const records = await db
    .select()
    .from(workRecords)
    .where(and(eq(workRecords.workerId, actor.id), inArray(workRecords.hirerId, hirerIds)));
  const profiles = await visibleProfiles(context, hirerIds);

  return ({ hirer, ...row }) => {
    const profile = profiles.find(({ id }) => id === hirer?.id);
    const work = [
      ...records.filter(({ hirerId }) => hirerId === hirer?.id).map(fromRecord),
      ...noted
        .filter(({ clientId }) => clientId === row.id)
        .map((one) => ({ ...one, ...balanceOf([one]), status: null })),
    ].toSorted((a, b) => b.date.localeCompare(a.date));
    const done = work.filter(({ status, earnedCents }) => status !== 'cancelled' || earnedCents > 0);
    return {
      ...row,
      ...balanceOf(work),
      name: hirer?.name ?? row.name ?? '',
      hirer: hirer && toPerson(hirer, { showsPhoto: Boolean(profile) }),
      phone: profile?.phone ?? row.phone,
      email: profile?.email ?? row.email,
      jobs: done.length,
      lastWorkedOn: done[0]?.date ?? null,
      work,
    };
  };
}

export async function findClient(context: Context, id: string): Promise<Row> {
  const [row] = await ownRows(context, eq(clients.id, id));
  if (!row) throw missing('client');
  return row;
}

export async function getClient(context: Context, id: string): Promise<Client> {
  const row = await findClient(context, id);
  return (await presenterOf(context, [row]))(row);
}

export async function allClients(context: Context): Promise<Client[]> {
  const rows = await ownRows(context);
  return rows.map(await presenterOf(context, rows));
}

function holds(text: SQLWrapper, words: string): SQL {
  const plain = (value: SQLWrapper | string): SQL =>
    sql`lower(translate(${value}, 'ÁÉÍÓÚÜÑáéíóúüñ', 'AEIOUUNaeiouun'))`;
  return sql`strpos(${plain(text)}, ${plain(words)}) > 0`;
}

export async function listClients(context: Context, { query, ...page }: ClientSearch): Promise<ClientList> {
  const paging = pagingBy(clients, page);
  const matches = query
    ? or(...[clients.name, users.name, clients.notes].map((text) => holds(text, query)))
    : undefined;
  const rows = await ownRows(context, and(matches, paging.after), paging.order, paging.limit);
  return { ...paging.page(rows, await presenterOf(context, rows)), totals: await totalsOf(context) };
}

/** One client's advance settles nothing that another owes, so only debts add up to `owedCents`. */
async function totalsOf({ db, actor }: Context): Promise<Balance> {
  const onRecords = await db
    .select({ earnedCents: sumOf(workRecords.earnedCents), paidCents: sumOf(workRecords.paidCents) })
    .from(workRecords)
    .where(eq(workRecords.workerId, actor.id))
    .groupBy(workRecords.hirerId);
  const noted = await db
    .select({ earnedCents: sumOf(clientWork.earnedCents), paidCents: sumOf(clientWork.paidCents) })
    .from(clientWork)
    .innerJoin(clients, eq(clients.id, clientWork.clientId))
    .where(eq(clients.workerId, actor.id))
    .groupBy(clients.id);
  const each = [...onRecords, ...noted];
  return { ...balanceOf(each), owedCents: balanceOf(each.filter((one) => one.earnedCents > one.paidCents)).owedCents };
}
