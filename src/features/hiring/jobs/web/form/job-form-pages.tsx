import { useQuery } from '@tanstack/react-query';
import { Navigate, useNavigate, useParams, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useMe } from '@/features/account/accounts/web';
import { AllowanceNote } from '@/features/account/billing/web';
import { offerNotifications } from '@/features/account/notifications/web';
import { queryClient } from '@/platform/web/api/query-client';
import { useText } from '@/platform/web/language';
import { Loaded, LoadedPage } from '@/platform/web/ui/loaded';
import { Page } from '@/platform/web/ui/page';
import { toast } from '@/platform/web/ui/toast';
import type { Job } from '../../domain/job';
import { jobsText } from '../../locales';
import { allowanceQuery, jobQuery, jobsApi } from '../queries';
import { JobForm } from './job-form';

function useShowSavedJob(message: string): (job: Job) => Promise<void> {
  const navigate = useNavigate();
  return (job) => {
    toast(message, 'success');
    queryClient.setQueryData(jobQuery(job.id).queryKey, job);
    return navigate({ to: '/jobs/$jobId', params: { jobId: job.id }, replace: true });
  };
}

/** A copy keeps everything but the dates, which have usually passed. */
function copyOf(job: Job): Partial<Job> {
  if (job.when.type !== 'dated') return { ...job, applyBy: null };
  const { dates, until, skipped: _skipped, added: _added, ...rhythm } = job.when;
  return { ...job, applyBy: null, when: { ...rhythm, date: '', dates: dates && [], until: until && '' } };
}

export function CreateJobPage(): ReactNode {
  const t = useText(jobsText);
  const { id, postalCode } = useMe();
  const showPosted = useShowSavedJob(t.form.posted);
  const { copy } = useSearch({ from: '/signed-in/member/jobs/create' });
  const original = useQuery({ ...jobQuery(copy ?? ''), enabled: Boolean(copy) });
  const posting = {
    submitLabel: t.form.post,
    failed: t.failed.create,
    submit: jobsApi.post,
    onSuccess: (job: Job) => showPosted(job).then(() => offerNotifications(id)),
  };
  return (
    <Page title={t.form.createTitle} back={{ label: t.posts.title, link: { to: '/posts' } }}>
      <AllowanceNote of="openJobs" allowance={useQuery(allowanceQuery).data} />
      {copy ? (
        <Loaded query={original} failed={t.failed.fetch}>
          {(job) => <JobForm start={copyOf(job)} draft={`copy:${copy}`} {...posting} />}
        </Loaded>
      ) : (
        <JobForm start={{ postalCode: postalCode ?? '' }} draft="job" {...posting} />
      )}
    </Page>
  );
}

export function EditJobPage(): ReactNode {
  const t = useText(jobsText);
  const { jobId } = useParams({ from: '/signed-in/member/jobs/$jobId/edit' });
  const onSuccess = useShowSavedJob(t.form.saved);
  const jobLink = { to: '/jobs/$jobId', params: { jobId } } as const;
  return (
    <LoadedPage query={useQuery(jobQuery(jobId))} title={t.form.editTitle} failed={t.failed.fetch}>
      {(job) =>
        job.can.edit ? (
          <Page title={t.form.editTitle} back={{ label: job.title, link: jobLink }}>
            <JobForm
              start={job}
              hired={job.hired}
              draft={`edit:${jobId}:${job.updatedAt}`}
              submitLabel={t.form.save}
              failed={t.failed.update}
              submit={(input) => jobsApi.edit({ ...input, id: jobId })}
              onSuccess={onSuccess}
            />
          </Page>
        ) : (
          <Navigate {...jobLink} replace />
        )
      }
    </LoadedPage>
  );
}
