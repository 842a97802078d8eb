import type { Actor } from '@/platform/shared/actor';
import type { JobStatus } from './choices';
import type { Job } from './job';

interface JobFacts {
  posterId: string;
  status: JobStatus;
  acceptsQuotes: boolean;
  openings: number;
  hired: number;
  applyUntil: Date;
  expiresAt: Date;
}

/** A job is expired from the moment its time is up, also before the sweep has recorded it. */
export function statusAt({ status, expiresAt }: Pick<JobFacts, 'status' | 'expiresAt'>, now: Date): JobStatus {
  return status === 'open' && expiresAt <= now ? 'expired' : status;
}

export function takesApplications(job: JobFacts, now: Date): boolean {
  return job.status === 'open' && now < job.applyUntil;
}

export function isEligibleToApply({ id, userType }: Pick<Actor, 'id' | 'userType'>, job: JobFacts): boolean {
  return id !== job.posterId && (userType === 'worker' || (userType === 'contractor' && job.acceptsQuotes));
}

export function jobAbilities(actor: Actor, job: JobFacts, now: Date): Job['can'] {
  const manage = actor.id === job.posterId;
  const status = statusAt(job, now);
  return {
    apply: isEligibleToApply(actor, job) && takesApplications(job, now),
    manage,
    edit: manage && status !== 'completed',
    close: manage && status === 'open',
    renew: manage && status !== 'completed' && job.hired < job.openings,
  };
}

export function mayDeleteComment(actor: Actor, comment: { authorId: string }, job: { posterId: string }): boolean {
  return actor.isAdmin || actor.id === comment.authorId || actor.id === job.posterId;
}
