import { Link } from '@tanstack/react-router';
import { ChevronDown, CircleCheck, CircleSlash, ClockAlert, Scale, Send, UserRoundPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '@/platform/web/api/use-action';
import { useLanguage, useText } from '@/platform/web/language';
import { Button, buttonClass } from '@/platform/web/ui/button';
import { Callout } from '@/platform/web/ui/callout';
import { describeEnding, stateOf } from '../domain/format';
import { counterpartOf, type WorkRecord } from '../domain/record';
import { workRecordsText } from '../locales';
import { workRecordsApi } from './queries';

const FEDERAL_CLAIMS = 'https://www.dol.gov/agencies/whd/contact/complaints';
const STATE_OFFICES = 'https://www.dol.gov/agencies/whd/state/contacts';
const FEDERAL_PHONE = '1-866-487-9243';

export function Outcome({ record }: { record: WorkRecord }): ReactNode {
  const title = describeEnding(record, useLanguage());
  if (!title) return null;
  return record.status === 'completed' ? (
    <Callout role="status" tone="success" icon={CircleCheck} title={title} />
  ) : (
    <Callout role="status" tone="neutral" icon={CircleSlash} title={title} detail={record.ending?.note} />
  );
}

export function Replacement({ record: { id, jobId, replacement } }: { record: WorkRecord }): ReactNode {
  const t = useText(workRecordsText).replacement;
  const invite = useAction((_, call) => workRecordsApi.inviteEarlier({ id }, call), { done: t.invited });
  if (!replacement) return null;
  const { isOpen, earlierApplicants } = replacement;
  const whereToLook = earlierApplicants > 0 ? t.earlier : t.nobody;
  return (
    <Callout tone="accent" icon={UserRoundPlus} title={t.title} detail={isOpen ? whereToLook : t.closed}>
      {earlierApplicants > 0 && (
        <Button icon={Send} isBusy={invite.isPending} onClick={() => invite.run()}>
          {t.invite(earlierApplicants)}
        </Button>
      )}
      <Link to="/jobs/$jobId" params={{ jobId }} className={buttonClass('secondary')}>
        {t.job}
      </Link>
    </Callout>
  );
}

export function Silence({ record }: { record: WorkRecord }): ReactNode {
  const t = useText(workRecordsText).silence;
  const isIgnored = record.entries.some((entry) => entry.addedBy === record.party && stateOf(entry) === 'overdue');
  if (!isIgnored || record.status !== 'active') return null;
  return <Callout tone="warning" icon={ClockAlert} title={t.title(counterpartOf(record).name)} detail={t.detail} />;
}

/** Folded while a debt is ordinary, such as before pay day, and open once it is late. */
export function WageClaim({
  record: { party, owedCents, disputed, waiting, payOutcome },
}: {
  record: WorkRecord;
}): ReactNode {
  const t = useText(workRecordsText).wageClaim;
  const isLate = payOutcome === 'unpaid';
  const claimed = owedCents + disputed.earnedCents + (isLate ? waiting.earnedCents : 0);
  if (party !== 'worker' || claimed <= 0) return null;
  return (
    <details open={isLate} className="group card">
      <summary className="flex min-h-13 items-center gap-3 rounded-card px-4 font-bold lg:px-6">
        <Scale className="text-muted" />
        <span className="grow">{t.title}</span>
        <ChevronDown className="text-muted transition group-open:rotate-180" />
      </summary>
      <div className="flex flex-col items-start px-4 pb-4 lg:px-6">
        <p className="mb-1">{t.text}</p>
        <a href={STATE_OFFICES} target="_blank" rel="noreferrer" className="link py-2.5">
          {t.state}
        </a>
        <a href={FEDERAL_CLAIMS} target="_blank" rel="noreferrer" className="link py-2.5">
          {t.federal}
        </a>
        <a href={`tel:+${FEDERAL_PHONE}`} className="link py-2.5">
          {t.call(FEDERAL_PHONE)}
        </a>
        <p className="mt-1 text-sm text-muted">{t.contractors}</p>
      </div>
    </details>
  );
}
