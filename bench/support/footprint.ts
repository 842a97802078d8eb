// Read from /proc, so it needs Linux.
import { readFileSync } from 'node:fs';
import { readdir, readlink, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { MeasuredServer } from './measured-server';

/** The file store, and the server's temporary files, which have no name and show only among its open files. */
export async function bytesOnDisk({ folder, pid }: MeasuredServer): Promise<number> {
  const [store, open] = [join(folder, 'files'), `/proc/${pid}/fd`];
  const stored = (await readdir(store, { recursive: true }).catch(() => [])).map((name) => join(store, name));
  const descriptors = (await readdir(open).catch(() => [])).map((name) => join(open, name));
  const targets = await Promise.all(descriptors.map((path) => readlink(path).catch(() => '')));
  const temporary = descriptors.filter((_, index) => targets[index]?.includes('trabajos-upload-'));
  // A file can go between the listing and this.
  const found = await Promise.all([...stored, ...temporary].map((path) => stat(path).catch(() => null)));
  return found.reduce((sum, file) => sum + (file?.isFile() ? file.size : 0), 0);
}

const MEMORY_SAMPLE_MS = 10;

function residentBytes(pid: number | string | undefined): number {
  return 1024 * Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmRSS:\s*(\d+)/)?.[1] ?? 0);
}

/** The peak of resident memory, alone and with the server's image process, until the result is called. */
export function watchMemory({ pid }: MeasuredServer): () => { server: number; both: number } {
  const peak = { server: 0, both: 0 };
  const timer = setInterval(() => {
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    const server = residentBytes(pid);
    peak.server = Math.max(peak.server, server);
    peak.both = Math.max(peak.both, server + [...children].reduce((sum, child) => sum + residentBytes(child), 0));
  }, MEMORY_SAMPLE_MS);
  return () => {
    clearInterval(timer);
    return peak;
  };
}
