import { useEffect } from 'react';
import type { Job } from '@/features/hiring/jobs/domain/job';
import { analyticsApi } from './queries';

/** Not a mutation, which would have the page load again. A failure loses one view and troubles nobody. */
export function useCountView({ id, can: { manage } }: Job): void {
  useEffect(() => {
    if (!manage) analyticsApi.countView({ id }).catch(() => {});
  }, [id, manage]);
}
