import { useInfiniteQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Banknote, CalendarDays, MapPin, Timer, TriangleAlert, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPay, formatWhen } from '@/features/hiring/jobs/domain/format';
import type { Job } from '@/features/hiring/jobs/domain/job';
import { whenKey } from '@/features/hiring/jobs/domain/when-key';
import { firstWorkDay } from '@/features/hiring/jobs/domain/work-days';
import { jobsText } from '@/features/hiring/jobs/locales';
import { PayAmount, Whereabouts } from '@/features/hiring/jobs/web';
import type { RecordSummary } from '@/features/work/work-records/domain/record';
import type { Terms } from '@/features/work/work-records/domain/terms';
import { ownRecordsQuery } from '@/features/work/work-records/web/queries';
import { formatDay } from '@/platform/shared/dates';
import { localDay } from '@/platform/shared/days';
import type { Language } from '@/platform/shared/language';
import { itemsOf } from '@/platform/web/api/paged-query';
import { useLanguage, useText } from '@/platform/web/language';
import { buttonClass } from '@/platform/web/ui/button';
import { Callout } from '@/platform/web/ui/callout';
import { Fact, Facts } from '@/platform/web/ui/facts';
import { Loaded } from '@/platform/web/ui/loaded';
import { Section } from '@/platform/web/ui/page';
import { ownTermsText } from '../locales/own-terms';

/** What the post says wherever that is not what was agreed. */
function differencesOf(job: Job, terms: Terms, language: Language): string[] {
  const [t, own] = [jobsText[language], ownTermsText[language]];
  const { type, minCents, maxCents = minCents } = job.pay;
  const { rate } = terms;
  const isPostedPay = type === rate.type && (minCents ?? 0) <= rate.cents && rate.cents <= (maxCents ?? 0);
  const isSamePlace = job.postalCode === terms.postalCode && (!job.address || job.address === terms.address);
  const postedDays = formatWhen(job.when, language);
  const bothHourly = type === 'hourly' && rate.type === 'hourly';
  return [
    type !== 'quote' && !isPostedPay && `${t.fields.pay}: ${formatPay(job.pay, language)}`,
    !isSamePlace && `${t.page.where}: ${[job.address, job.city, job.state].filter(Boolean).join(', ')}`,
    whenKey(job.when) !== whenKey(terms.when) &&
      `${t.fields.when}: ${postedDays === formatWhen(terms.when, language) ? own.otherDays : postedDays}`,
    bothHourly && job.overtime !== terms.overtime && `${t.overtime.label}: ${t.overtime.rules[job.overtime]}`,
    job.payDay && job.payDay !== terms.payDay && `${t.fields.payDay}: ${t.payDays[job.payDay]}`,
    job.payMethod && job.payMethod !== terms.payMethod && `${t.fields.payMethod}: ${t.payMethods[job.payMethod]}`,
    job.description !== terms.description && own.otherDescription,
  ].filter((line) => typeof line === 'string');
}

/** On the page of a job that the reader was hired for. */
export function OwnTerms({ job }: { job: Job }): ReactNode {
  return (
    <Section title={useText(ownTermsText).title}>
      <Loaded query={useInfiniteQuery(ownRecordsQuery({ jobId: job.id }))}>
        {(pages) => {
          const record = itemsOf(pages).find(({ status }) => status !== 'cancelled');
          return record && <AgreedTerms job={job} record={record} />;
        }}
      </Loaded>
    </Section>
  );
}

function AgreedTerms({
  job,
  record: { id, status, currentTerms: terms },
}: {
  job: Job;
  record: RecordSummary;
}): ReactNode {
  const t = useText(jobsText);
  const own = useText(ownTermsText);
  const language = useLanguage();
  const differences = differencesOf(job, terms, language);
  const nextDay = status === 'active' && firstWorkDay(terms.when, localDay());
  return (
    <>
      <div className="text-accent">
        <PayAmount pay={{ type: terms.rate.type, minCents: terms.rate.cents }} isLarge />
      </div>
      <Facts>
        <Fact icon={MapPin} label={t.page.where}>
          <Whereabouts site={terms} />
        </Fact>
        <Fact icon={CalendarDays} label={t.fields.when}>
          {formatWhen(terms.when, language)}
          {nextDay && nextDay !== firstWorkDay(terms.when) && (
            <span className="block font-normal">{own.nextDay(formatDay(nextDay, language))}</span>
          )}
        </Fact>
        <Fact icon={Timer} label={t.overtime.label}>
          {terms.rate.type === 'hourly' && t.overtime.rules[terms.overtime]}
        </Fact>
        <Fact icon={Wallet} label={t.fields.payDay}>
          {terms.payDay && t.payDays[terms.payDay]}
        </Fact>
        <Fact icon={Banknote} label={t.fields.payMethod}>
          {terms.payMethod && t.payMethods[terms.payMethod]}
        </Fact>
      </Facts>
      {differences.length > 0 && (
        <Callout
          tone="warning"
          icon={TriangleAlert}
          title={own.differs}
          detail={
            <>
              {own.yoursHold}
              <span className="mt-1 block text-sm whitespace-pre-line">{differences.join('\n')}</span>
            </>
          }
        >
          <Link to="/records/$id" params={{ id }} className={buttonClass('secondary')}>
            {own.record}
          </Link>
        </Callout>
      )}
    </>
  );
}
