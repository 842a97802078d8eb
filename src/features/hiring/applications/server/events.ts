import type { JobRow } from '@/features/hiring/jobs/server/tables';
import { defineEvent } from '@/platform/server/events';
import type { Rate } from '../domain/rate';
import type { ApplicationRow } from './tables';

export interface Hire {
  application: ApplicationRow;
  job: JobRow;
  rate: Rate;
}

export const hired = defineEvent<Hire>('hired');
