import type { Topic } from '@/features/account/accounts/domain/notification-preferences';
import type { Scope } from '@/platform/server/context';
import type { Language } from '@/platform/shared/language';
import type { ReadKey } from '@/platform/shared/live';

/** A kind of notification. Only its values are stored, so it is read in whatever language the reader has by then. */
export interface Notice<Values extends object = object> {
  /** Stored with each notification, so it never changes. */
  kind: string;
  topic: Topic;
  /** The only reads that it puts out of date. Without this, the reader's screens load everything again. */
  refreshes?: ReadKey;
  message(values: Values, language: Language): string;
  link(values: Values): string | null;
  /** Urgent news goes out at once, also to someone who asked only for summaries. */
  isUrgent?(values: Values): boolean;
  /** Asked before a push, mail, text or digest goes out, which can be days later. */
  isStillNews?(scope: Scope, values: Values): Promise<boolean>;
}

/** The values of a notice that names someone. The id is how the name is found again if they delete their account. */
export interface Named {
  name: string;
  personId: string;
}
