import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { temporaryFolder } from '../harness/embedded-template';
import { currentAccess } from './observe/access';
import { currentCommands } from './observe/commands';
import { currentMigrations } from './observe/migrations';
import { refuseLocalPaths } from './recorder/archive';
import { recordSite } from './recorder/record-site';
import { describeSettings } from './recorder/sample-settings';
import { RELEASES_FOLDER } from './releases';

const [number = ''] = process.argv.slice(2);
const target = join(RELEASES_FOLDER, number);
if (!/^\d+$/.test(number)) throw new Error('Give the number of the release: npm run record-release -- 2');
if (existsSync(target)) throw new Error(`Release ${number} is recorded already, and a recording is never replaced.`);

function bytesOf(name: string, content: unknown) {
  if (Buffer.isBuffer(content)) return content;
  const text = JSON.stringify(content);
  refuseLocalPaths(name, text);
  return name.endsWith('.gz') ? gzipSync(text, { level: 9 }) : text;
}

const folder = await temporaryFolder();
const recording = {
  'access.json': currentAccess(),
  'commands.json': currentCommands(),
  'settings.json': describeSettings(),
  'migrations.json': currentMigrations(),
  ...(await recordSite(folder.path).finally(folder.remove)),
};
const files = Object.entries(recording).map(([name, content]) => [name, bytesOf(name, content)]);

mkdirSync(target);
for (const [name, bytes] of files) writeFileSync(join(target, name), bytes);
execFileSync('npx', ['biome', 'format', '--write', target]);
console.log(`Recorded release ${number} in ${target}`);
