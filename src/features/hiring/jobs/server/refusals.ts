import { type AppError, refusalsIn } from '@/platform/shared/errors';
import { jobsText } from '../locales';

export const refused = refusalsIn(jobsText, (t) => t.refusals);

export const jobNotOpen = (): AppError => refused('job-not-open');
