import type { Context, Scope } from '@/platform/server/context';
import { defineEvent } from '@/platform/server/events';
import type { ReportSubject } from '../domain/contract';

/** A kind of thing that people can report. */
export interface Reportable {
  subject: ReportSubject;
  /** Finds one by its id, if the reporter can have seen it. */
  find(context: Context, id: string): Promise<{ authorId: string; evidence: string; link: string } | undefined>;
  /** Takes one down. Its author may have deleted it since, which is no error. */
  remove(scope: Scope, id: string): Promise<void>;
  /** The people besides its author whose rows `remove` changes, so that all can be locked in one step. */
  alsoChanges?(scope: Scope, id: string): Promise<string[]>;
}

declare module '@/platform/server/declarations' {
  interface Declarations {
    reportables: Reportable;
  }
}

export function reportableOf({ services }: Scope, subject: ReportSubject): Reportable {
  const reportable = services.declared('reportables').find((declared) => declared.subject === subject);
  if (!reportable) throw new Error(`No feature declares the reportable ${subject}`);
  return reportable;
}

export interface RemovedContent {
  adminId: string;
  authorId: string;
  subjectType: ReportSubject;
  subjectId: string;
}

/** An admin deleted something of someone else's, by the route that its author would use. */
export const removedByAdmin = defineEvent<RemovedContent>('removed-by-admin');
