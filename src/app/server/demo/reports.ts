import { SAFETY } from '@/features/account/safety/domain/name';
import { JOBS } from '@/features/hiring/jobs/domain/name';
import { ADMIN } from '@/features/operator/admin/domain/name';
import type { SampleJobs } from './jobs';
import type { Cast } from './people';
import type { Stage } from './stage';

/** Work for the admin: two open reports, and one that is decided. */
export async function seedReports({ as }: Stage, cast: Cast, jobs: SampleJobs): Promise<void> {
  const text = 'Earn $900 a day from home! Send a $50 sign-up fee by gift card to get started.';
  const comment = await as(cast.walt, 0.4).use(JOBS).addComment({ id: jobs.azulejo, text });
  await as(cast.lucia, 0.3).use(SAFETY).report({ subjectType: 'comment', subjectId: comment.id, reason: 'scam' });
  await as(cast.tomas, 0.2).use(SAFETY).report({
    subjectType: 'job',
    subjectId: jobs.roof,
    reason: 'unsafe',
    details: 'No dice si hay arnés ni andamio.',
  });
  const { id } = await as(cast.priya, 1)
    .use(SAFETY)
    .report({ subjectType: 'profile', subjectId: cast.kim, reason: 'spam' });
  await as(cast.admin, 0.5).use(ADMIN).decideReport({ id, outcome: 'dismiss' });
}
