import pg from 'pg';
import { liftTimeouts } from '../database/timeouts';
import type { Manifest } from './format';

const BATCH_ROWS = 2000;
const quote = pg.escapeIdentifier;

export interface Table {
  name: string;
  /** Generated columns are left out: the database fills them. */
  columns: string[];
  types: string[];
}

/** Asked of the database, so that no list of tables can fall behind. */
export async function tablesOf(client: pg.Pool | pg.PoolClient): Promise<Table[]> {
  const { rows } = await client.query<Table>(`
    select relname as name,
      json_agg(attname order by attnum) as columns,
      json_agg(format_type(atttypid, atttypmod) order by attnum) as types
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = current_schema()::regnamespace and relkind = 'r'
      and attnum > 0 and not attisdropped and attgenerated = ''
      and pg_class.oid not in (select objid from pg_depend where deptype = 'e')
    group by relname order by relname`);
  return rows;
}

/** Opens a transaction that sees one moment, and in which every server spells values alike. */
export async function beginSnapshot(client: pg.PoolClient): Promise<void> {
  await client.query('begin isolation level repeatable read read only');
  await client.query(`set local timezone = 'UTC'; set local datestyle = 'ISO'; set local intervalstyle = 'iso_8601';
    set local extra_float_digits = 3`);
  // It stands idle while a slow disk takes the rows.
  await liftTimeouts(client, 'transaction');
}

export async function contentsOf(client: pg.PoolClient): Promise<Pick<Manifest, 'tables' | 'sequences'>> {
  const tables: Manifest['tables'] = [];
  for (const { name, columns } of await tablesOf(client)) {
    const { rows } = await client.query(`select count(*) from ${quote(name)}`);
    tables.push({ name, columns, rows: Number(rows[0].count) });
  }
  const sequences = await client.query(`select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = current_schema() and last_value is not null`);
  return { tables, sequences: sequences.rows };
}

/** Each row as a JSON list of PostgreSQL's own text for its values, which loses nothing and which any version reads. */
export async function* batchesOf(
  client: pg.PoolClient,
  { name, columns }: Omit<Table, 'types'>,
): AsyncGenerator<string[]> {
  const values = columns.map((column) => `${quote(column)}::text`);
  await client.query(
    `declare batches no scroll cursor for select to_json(array[${values}])::text as json from ${quote(name)}`,
  );
  for (;;) {
    const { rows } = await client.query<{ json: string }>(`fetch ${BATCH_ROWS} from batches`);
    if (rows.length === 0) break;
    yield rows.map(({ json }) => json);
  }
  await client.query('close batches');
}

/** `columns` is the order of the values in `json`. Returns how many rows there were. */
export async function insertBatch(
  client: pg.PoolClient,
  table: Table,
  columns: string[],
  json: string,
): Promise<number> {
  const values = columns.map((column, index) => `(item->>${index})::${table.types[table.columns.indexOf(column)]}`);
  const { rowCount } = await client.query(
    `insert into ${quote(table.name)} (${columns.map(quote)}) overriding system value
     select ${values} from jsonb_array_elements($1::jsonb) as item`,
    [json],
  );
  return rowCount ?? 0;
}

/**
 * Empties what migrations filled, and lifts foreign keys and triggers so that rows can arrive in any order. They are
 * dropped because switching them off needs a superuser, and putting them back checks every row.
 */
export async function whileLoading(client: pg.PoolClient, tables: Table[], load: () => Promise<void>): Promise<void> {
  const names = tables.map(({ name }) => quote(name));
  const { rows: keys } = await client.query<{ holder: string; name: string; definition: string }>(`
    select conrelid::regclass::text as holder, conname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`);

  for (const { holder, name } of keys) await client.query(`alter table ${holder} drop constraint ${quote(name)}`);
  for (const name of names) await client.query(`alter table ${name} disable trigger user; delete from ${name}`);
  await load();
  for (const name of names) await client.query(`alter table ${name} enable trigger user`);
  for (const { holder, name, definition } of keys) {
    await client.query(`alter table ${holder} add constraint ${quote(name)} ${definition}`);
  }
}

export async function setSequences(client: pg.PoolClient, { sequences }: Manifest): Promise<void> {
  for (const { name, value } of sequences) await client.query('select setval($1, $2)', [quote(name), value]);
}
