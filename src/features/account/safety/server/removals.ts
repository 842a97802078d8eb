import type { Scope } from '@/platform/server/context';
import { defineEvent } from '@/platform/server/events';
import type { ReportSubject } from '../domain/contract';

/** Takes down one kind of reported thing by its id. Its author may have deleted it since, which is no error. */
export type Removal = (scope: Scope, id: string) => Promise<void>;

export interface RemovedContent {
  adminId: string;
  authorId: string;
  subjectType: ReportSubject;
  subjectId: string;
}

/** An admin deleted something of someone else's, by the route that its author would use. */
export const removedByAdmin = defineEvent<RemovedContent>('removed-by-admin');
