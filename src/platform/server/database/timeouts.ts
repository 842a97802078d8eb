import type pg from 'pg';

/** Without these, a process that is paused inside a transaction holds up every other for as long as it is paused. */
const TIMEOUTS = { lock_timeout: '5s', statement_timeout: '30s', idle_in_transaction_session_timeout: '15s' };

/**
 * Keeps any that the operator has set on the role or the database. They are set by a statement, because a pooler
 * refuses them as parameters of the connection.
 */
export async function setTimeouts(client: pg.ClientBase): Promise<void> {
  await client.query(`select set_config(key, value, false) from json_each_text($1) where current_setting(key) = '0'`, [
    TIMEOUTS,
  ]);
}

/** For work that is long by nature. After `session`, end the connection, or the next to borrow it has no timeouts. */
export async function liftTimeouts(client: pg.ClientBase, span: 'session' | 'transaction'): Promise<void> {
  const command = span === 'session' ? 'set' : 'set local';
  const statements = Object.keys(TIMEOUTS).map((name) => `${command} ${name} = 0`);
  await client.query(statements.join('; '));
}

/** pg-boss sends its maintenance as a script that starts with BEGIN and sets the other two timeouts itself. */
export function withoutStatementTimeout(script: string): string {
  return script.replace(/^\s*BEGIN;/, '$& SET LOCAL statement_timeout = 0;');
}
