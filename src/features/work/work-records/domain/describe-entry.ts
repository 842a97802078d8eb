import type { RateType } from '@/features/hiring/jobs/domain/choices';
import type { Language } from '@/platform/shared/language';
import { ENTRY_KINDS, type EntryType } from './kinds';
import type { Gist } from './kinds/kind';

export type EntryGist = Gist & { type: EntryType };

export function describeEntry(entry: EntryGist, rateType: RateType, language: Language): string {
  return ENTRY_KINDS[entry.type].describe(entry, language, rateType);
}
