import { defineEvent } from '@/platform/server/events';
import type { JobRow } from './tables';

export type JobEnding = 'filled' | 'closed' | 'expired' | 'deleted';

export const jobPosted = defineEvent<JobRow>('job-posted');
export const jobEdited = defineEvent<{ before: JobRow; after: JobRow }>('job-edited');
export const jobEnded = defineEvent<{ job: JobRow; ending: JobEnding }>('job-ended');
