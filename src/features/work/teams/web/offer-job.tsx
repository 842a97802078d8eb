import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { ClipboardList, Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useEntitled } from '@/features/account/billing/web';
import { myJobsQuery, PostJobLink } from '@/features/hiring/jobs/web';
import { itemsOf } from '@/platform/web/api/paged-query';
import { Chips } from '@/platform/web/forms/choices';
import { SelectField } from '@/platform/web/forms/fields';
import { Form } from '@/platform/web/forms/form';
import { useAppForm } from '@/platform/web/forms/use-app-form';
import { useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import { Dialog } from '@/platform/web/ui/dialog';
import { EmptyState } from '@/platform/web/ui/empty-state';
import { ErrorDisplay } from '@/platform/web/ui/error-display';
import { MoreButton } from '@/platform/web/ui/paged-list';
import { toast } from '@/platform/web/ui/toast';
import { type Member, offerInput } from '../domain/contract';
import { teamsText } from '../locales';
import { teamQuery, teamsApi } from './queries';

/** Shows only for a contractor who has members to offer to. Without `jobId` it asks which job. */
export function OfferJobButton({ jobId }: { jobId?: string }): ReactNode {
  const t = useText(teamsText).offer;
  const [isOpen, setOpen] = useState(false);
  const isEntitled = useEntitled('team-management');
  const members = useQuery({ ...teamQuery, enabled: isEntitled }).data?.members;
  if (!isEntitled || !members?.length) return null;

  const label = jobId ? t.thisJob : t.action;
  return (
    <>
      <Button variant="secondary" icon={Send} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={label} description={t.lead} onClose={() => setOpen(false)}>
          <OfferForm jobId={jobId} members={members} onSent={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

function OfferForm({ jobId, members, onSent }: { jobId?: string; members: Member[]; onSent(): void }): ReactNode {
  const t = useText(teamsText).offer;
  const jobs = useInfiniteQuery({ ...myJobsQuery, enabled: !jobId });
  const open = itemsOf(jobs.data).filter(({ status }) => status === 'open');
  const form = useAppForm({
    defaultValues: { jobId: jobId ?? '', memberIds: [] as string[] },
    schema: offerInput,
    submit: teamsApi.offer,
    onSuccess({ offered, skipped }) {
      if (offered > 0) toast(t.sent(offered), 'success');
      for (const { name, reason } of skipped) toast(`${name}: ${reason}`, 'warning', 8000);
      onSent();
    },
  });

  if (!jobId && jobs.isSuccess && !jobs.hasNextPage && open.length === 0) {
    return (
      <EmptyState icon={ClipboardList} title={t.noJobs}>
        <PostJobLink />
      </EmptyState>
    );
  }
  return (
    <Form form={form} submitLabel={t.send}>
      {!jobId && (
        <SelectField
          name="jobId"
          label={t.job}
          none={t.chooseJob}
          options={open.map(({ id, title }): [string, string] => [id, title])}
        />
      )}
      {jobs.error && !jobId && <ErrorDisplay error={jobs.error} onRetry={jobs.refetch} />}
      {!jobId && <MoreButton query={jobs} />}
      <Chips
        name="memberIds"
        label={t.members}
        options={Object.fromEntries(members.map(({ id, name }) => [id, name]))}
        allowsMany
      />
    </Form>
  );
}
