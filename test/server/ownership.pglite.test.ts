import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const sources = readdirSync('src/features', { recursive: true, encoding: 'utf8' })
  .filter((path) => /\/server\/.*(?<!\.test)\.ts$/.test(path))
  .map((path) => ({ path, feature: path.split('/')[1], text: readFileSync(`src/features/${path}`, 'utf8') }));

const namesIn = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name);

test('a table is written only by the feature that declares it', () => {
  const owners = new Map(
    sources.flatMap(({ feature, text }) => namesIn(text, /const (\w+) = pgTable/g).map((table) => [table, feature])),
  );
  const writes = /(?:\.(?:update|insert|delete)\(|insertMany\(\s*[\w.]+,\s*|(?:update|into|delete from) \$\{)(\w+)/g;
  const trespasses = sources.flatMap(({ path, feature, text }) =>
    namesIn(text, writes)
      .filter((table) => owners.has(table) && owners.get(table) !== feature)
      .map((table) => `${path} writes ${table}`),
  );

  expect(owners.get('users')).toBe('accounts');
  expect(trespasses).toEqual([]);
});
