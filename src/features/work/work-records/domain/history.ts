import type { Content } from './content';
import type { EntryType } from './kinds';
import type { EntryStatus, Party, RecordStatus } from './rules';

export interface Logged extends Content {
  id: string;
  type: EntryType;
  correctsId: string | null;
  addedBy: Party;
  status: EntryStatus;
}

/** An entry and its corrections are versions of one thing, which goes by the id of the first. */
export function firstIdOf({ id, correctsId }: Pick<Logged, 'id' | 'correctsId'>): string {
  return correctsId ?? id;
}

/**
 * The entries that nothing has replaced, oldest first. `entries` must hold every version of each.
 *
 * Say Luis logs 8 h and Helen confirms. If she corrects it to 6 h, both stand until he answers, and the 8 h count. Once
 * he confirms, only the 6 h stand. If she first corrects her own 6 h to 7 h, the 6 h are replaced at once.
 */
export function unreplaced<E extends Logged>(entries: E[], status: RecordStatus): E[] {
  const agreed = new Set<string>();
  const restated = new Set<`${string} ${Party}`>();
  const kept: E[] = [];
  for (const entry of entries.toReversed()) {
    const first = firstIdOf(entry);
    const isTakenBack = entry.status !== 'confirmed' && restated.has(`${first} ${entry.addedBy}`);
    if (!agreed.has(first) && !isTakenBack && !isMoot(entry, status)) kept.push(entry);
    if (entry.status === 'confirmed') agreed.add(first);
    restated.add(`${first} ${entry.addedBy}`);
  }
  return kept.toReversed();
}

/** Ending the record settles whether the work is finished, except that a dispute outlasts a cancellation. */
function isMoot({ type, status }: Logged, record: RecordStatus): boolean {
  if (type !== 'completion' || status === 'confirmed') return false;
  return record === 'completed' || (record === 'cancelled' && status === 'waiting');
}

/** Of unreplaced entries, the version of each that counts, or would if those that `isGranted` picks were confirmed too. */
export function counting<E extends Logged>(entries: E[], isGranted: (entry: E) => boolean = () => false): E[] {
  // When each side disputes the other's version, the earlier claim is the one shown.
  const candidates = [
    ...entries.filter(({ status }) => status === 'confirmed'),
    ...entries.filter(isGranted).toReversed(),
  ];
  return [...new Map(candidates.map((entry) => [firstIdOf(entry), entry])).values()];
}

/** Of each entry that is not disputed, the longest version, which is the most that it can come to. */
export function mayYetCount<E extends Logged>(entries: E[]): E[] {
  const open = entries.filter(({ status }) => status === 'waiting' || status === 'confirmed');
  const shortestFirst = open.toSorted((a, b) => (a.minutes ?? 0) - (b.minutes ?? 0));
  return [...new Map(shortestFirst.map((entry) => [`${firstIdOf(entry)} ${entry.date}`, entry])).values()];
}
