import { useQuery } from '@tanstack/react-query';
import { BellOff, CheckCheck, DatabaseZap } from 'lucide-react';
import type { ReactNode } from 'react';
import { agreementsQuery } from '@/features/account/legal/web';
import { formatDate } from '@/platform/shared/dates';
import { useAction } from '@/platform/web/api/use-action';
import { useLanguage, useText } from '@/platform/web/language';
import { Badge } from '@/platform/web/ui/badge';
import { Button } from '@/platform/web/ui/button';
import { ConfirmButton } from '@/platform/web/ui/confirm-button';
import { EmptyState } from '@/platform/web/ui/empty-state';
import { Page } from '@/platform/web/ui/page';
import { PagedList } from '@/platform/web/ui/paged-list';
import { RECORD_FILTERS } from '../domain/choices';
import type { AlertQuery, RecordSearch } from '../domain/contract';
import { complianceText } from '../locales/compliance';
import { consoleText } from '../locales/console';
import { formatMoment, ListControls, NothingFound, ROWS, Row, useListSearch } from './list-parts';
import { adminApi, useList } from './queries';

export function useAgreementTitles(): (type: string) => string {
  const agreements = useQuery(agreementsQuery).data;
  return (type) => agreements?.find((agreement) => agreement.type === type)?.title ?? type;
}

export function ComplianceBadge({ hasRecord, isCompliant }: { hasRecord: boolean; isCompliant: boolean }): ReactNode {
  const t = useText(complianceText);
  if (!hasRecord) return <Badge>{t.noRecord}</Badge>;
  return isCompliant ? <Badge tone="success">{t.compliant}</Badge> : <Badge tone="warning">{t.mustAccept}</Badge>;
}

export function CompliancePage(): ReactNode {
  const t = useText(complianceText);
  const { sections } = useText(consoleText);
  const search = useListSearch([...RECORD_FILTERS, 'open', 'resolved']);
  const { query, filter } = search;
  const showsAlerts = filter === 'open' || filter === 'resolved';
  const actions = showsAlerts ? (
    <ConfirmButton text={t.resolveAll} icon={CheckCheck} perform={() => adminApi.resolveAlerts({})} />
  ) : (
    <ConfirmButton text={t.migrateAll} icon={DatabaseZap} perform={() => adminApi.migrate({})} />
  );
  return (
    <Page title={sections.compliance} width="wide" actions={actions}>
      <ListControls search={search} filters={t.filters} findsPeople={!showsAlerts} />
      {showsAlerts ? <Alerts status={filter} /> : <Records query={query} filter={filter} />}
    </Page>
  );
}

function Records(search: Pick<RecordSearch, 'query' | 'filter'>): ReactNode {
  const t = useText(complianceText);
  const language = useLanguage();
  return (
    <PagedList query={useList('records', adminApi.records, search)} className={ROWS} empty={<NothingFound />}>
      {({ lastUpdated, isCompliant, migrated, ...account }) => (
        <Row account={account}>
          {lastUpdated && <span>{formatDate(lastUpdated, language)}</span>}
          {migrated && <Badge tone="info">{t.migrated}</Badge>}
          <ComplianceBadge hasRecord={lastUpdated !== null} isCompliant={isCompliant} />
        </Row>
      )}
    </PagedList>
  );
}

function Alerts({ status }: Pick<AlertQuery, 'status'>): ReactNode {
  const t = useText(complianceText);
  const [language, titleOf] = [useLanguage(), useAgreementTitles()];
  const resolve = useAction((alertId: string) => adminApi.resolveAlerts({ alertId }));
  return (
    <PagedList
      query={useList('alerts', adminApi.alerts, { status })}
      className={ROWS}
      empty={<EmptyState icon={BellOff} title={t.noAlerts} hint={t.noAlertsHint} />}
    >
      {({ id, user, agreementType, message, timestamp, resolved }) => (
        <Row account={user} detail={agreementType ? t.accepted(titleOf(agreementType)) : message}>
          <span className="grow">{`${formatMoment(timestamp, language)} · ${t.low}`}</span>
          {!resolved && (
            <Button variant="secondary" onClick={() => resolve.run(id)}>
              {t.resolve}
            </Button>
          )}
        </Row>
      )}
    </PagedList>
  );
}
