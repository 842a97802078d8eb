import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** In the order in which they run. `when` is the schema's version, which databases and archives hold. */
export function currentMigrations() {
  const { entries } = JSON.parse(readFileSync('migrations/meta/_journal.json', 'utf8'));
  return entries.map(({ tag, when }) => {
    // Git can check text out with Windows line ends.
    const text = readFileSync(`migrations/${tag}.sql`, 'utf8').replaceAll('\r\n', '\n');
    return { tag, when, sha256: createHash('sha256').update(text).digest('hex') };
  });
}
