import { execFile } from 'node:child_process';
import { homedir, tmpdir } from 'node:os';
import { promisify } from 'node:util';
import { readArchive } from '@/platform/server/backup/archive';
import { MANIFEST, TASKS } from '@/platform/server/backup/format';

export async function backUp(settings: Record<string, string>, path: string) {
  await promisify(execFile)(process.execPath, ['bin/trabajos.js', 'backup', path], { env: settings });
}

export function refuseLocalPaths(name: string, text: string) {
  const found = [process.cwd(), tmpdir(), homedir()].find((folder) => text.includes(`${folder}/`));
  if (found) throw new Error(`${name} names ${found}, a folder of this machine.`);
}

/** Refuses an archive that would prove too little, and returns its tasks. */
export async function inspectArchive(path: string, taskNames: string[]) {
  const entries = new Map<string, string>();
  for await (const { name, bytes } of readArchive(path)) entries.set(name, String(bytes));
  for (const [name, text] of entries) refuseLocalPaths(name, text);

  const [{ tables }, tasks] = [MANIFEST, TASKS].map((name) => JSON.parse(entries.get(name)));
  const missing = [
    ...tables.filter(({ rows }) => rows === 0).map(({ name }) => `a row in ${name}`),
    ...taskNames.filter((name) => !tasks.some((task) => task.name === name)).map((name) => `a task named ${name}`),
  ];
  if (missing.length > 0) throw new Error(`The sample site needs ${missing.join(', ')}.`);
  return tasks;
}
