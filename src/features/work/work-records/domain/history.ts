import type { Entry } from './entry';
import type { EntryStatus, Party, RecordStatus } from './rules';

export type Logged = Pick<Entry, 'id' | 'type' | 'date' | 'minutes' | 'cents' | 'correctsId' | 'addedBy' | 'status'>;

/** An entry and its corrections form a line, named after the first of them. */
export function lineOf({ id, correctsId }: Logged): string {
  return correctsId ?? id;
}

/**
 * The entries that nothing has replaced, from all of a record's entries, oldest first. An entry falls to a later one
 * of its line that both sides agreed to. One that was never agreed also falls when its own author restates it.
 */
export function standingOf<E extends Logged>(entries: E[], status: RecordStatus): E[] {
  const agreed = new Set<string>();
  const restated = new Set<`${string} ${Party}`>();
  const standing: E[] = [];
  for (const entry of entries.toReversed()) {
    const line = lineOf(entry);
    const isTakenBack = entry.status !== 'confirmed' && restated.has(`${line} ${entry.addedBy}`);
    if (!agreed.has(line) && !isTakenBack && !isMoot(entry, status)) standing.push(entry);
    if (entry.status === 'confirmed') agreed.add(line);
    restated.add(`${line} ${entry.addedBy}`);
  }
  return standing.toReversed();
}

/** Ending the record settles whether the work is finished, except that a dispute outlasts a cancellation. */
function isMoot({ type, status }: Logged, record: RecordStatus): boolean {
  if (type !== 'completion' || status === 'confirmed') return false;
  return record === 'completed' || (record === 'cancelled' && status === 'waiting');
}

export function withStatus<E extends Logged>(standing: E[], status: EntryStatus): E[] {
  return standing.filter((entry) => entry.status === status);
}

/** The entries that would count if those in `status` were confirmed too: one for each line. */
export function supposing<E extends Logged>(standing: E[], status: EntryStatus): E[] {
  // When each side disputes the other's version, the earlier claim is the one shown.
  const candidates = [...withStatus(standing, 'confirmed'), ...withStatus(standing, status).toReversed()];
  const chosen = new Set(new Map(candidates.map((entry) => [lineOf(entry), entry])).values());
  return standing.filter((entry) => chosen.has(entry));
}

export function waitingFor<E extends Logged>(standing: E[], party: Party): E[] {
  return withStatus(standing, 'waiting').filter(({ addedBy }) => addedBy !== party);
}

/** The entry that a correction followed. */
export function versionBefore<E extends Logged>(entry: E, entries: E[]): E | undefined {
  return entries.slice(0, entries.indexOf(entry)).findLast((other) => lineOf(other) === entry.correctsId);
}

/** The most that a day can come to, whichever way each waiting correction is answered, apart from `mistaken`. */
export function minutesClaimedOn(day: string, standing: Logged[], mistaken?: Logged): number {
  const byLine = new Map<string, number>();
  for (const entry of standing.filter(({ date, status }) => date === day && status !== 'disputed')) {
    byLine.set(lineOf(entry), Math.max(byLine.get(lineOf(entry)) ?? 0, entry.minutes ?? 0));
  }
  if (mistaken) byLine.delete(lineOf(mistaken));
  return [...byLine.values()].reduce((sum, minutes) => sum + minutes, 0);
}
