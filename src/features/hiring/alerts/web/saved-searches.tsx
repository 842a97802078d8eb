import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LockedFeature, useEntitled } from '@/features/account/billing/web';
import { tradesText } from '@/features/reference/trades/locales';
import type { Language } from '@/platform/shared/language';
import { apiFor } from '@/platform/web/api/client';
import { query } from '@/platform/web/api/query';
import { useAction } from '@/platform/web/api/use-action';
import { useInstantChanges } from '@/platform/web/api/use-instant-changes';
import { Checkbox } from '@/platform/web/forms/choices';
import { TextField } from '@/platform/web/forms/fields';
import { Form } from '@/platform/web/forms/form';
import { useAppForm } from '@/platform/web/forms/use-app-form';
import { useLanguage, useText } from '@/platform/web/language';
import { IconButton } from '@/platform/web/ui/button';
import { Dialog } from '@/platform/web/ui/dialog';
import { Loaded } from '@/platform/web/ui/loaded';
import { TickBox } from '@/platform/web/ui/tick-box';
import { type SavedSearch, type Search, savedSearchInput } from '../domain/contract';
import { ALERTS } from '../domain/name';
import { alertsText } from '../locales';

const alertsApi = apiFor(ALERTS);
const searchesQuery = query([ALERTS, 'searches'], () => alertsApi.searches());

function describe({ query: words, category, location, radius }: Search, language: Language): string {
  const t = alertsText[language];
  const parts = [words && `“${words}”`, category && tradesText[language][category]];
  return [...parts, location ? t.within(radius, location) : t.everywhere].filter(Boolean).join(' · ');
}

interface SavedSearchesProps {
  current: Search;
  onOpen(search: Search): void;
  onClose(): void;
}

export function SavedSearches({ current, onOpen, onClose }: SavedSearchesProps): ReactNode {
  const t = useText(alertsText);
  function open(search: Search): void {
    onClose();
    onOpen(search);
  }
  return (
    <Dialog title={t.title} description={t.lead} onClose={onClose}>
      <Loaded query={useQuery(searchesQuery)} failed={t.loadFailed}>
        {({ items }) => (
          <ul className="card divide-y divide-line empty:hidden">
            {items.map((saved) => (
              <SearchRow key={saved.id} saved={saved} onOpen={() => open(saved.search)} />
            ))}
          </ul>
        )}
      </Loaded>
      <LockedFeature feature="saved-searches">
        <SaveForm search={current} onSaved={onClose} />
      </LockedFeature>
    </Dialog>
  );
}

function SearchRow({ saved, onOpen }: { saved: SavedSearch; onOpen(): void }): ReactNode {
  const t = useText(alertsText);
  const language = useLanguage();
  const { id, name, search } = saved;
  const isEntitled = useEntitled('saved-searches');
  const remove = useAction(() => alertsApi.remove({ id }), { done: t.removed });
  const [{ hasAlerts }, change] = useInstantChanges(
    `saved-search-${id}`,
    saved,
    async (changes: Partial<SavedSearch>) => {
      await alertsApi.setAlerts({ id, hasAlerts: changes.hasAlerts === true });
    },
  );
  return (
    <li className="py-2 pr-1 pl-4">
      <div className="flex items-start gap-2">
        <button type="button" className="min-h-11 min-w-0 grow text-left" onClick={onOpen}>
          <span className="link block">{name}</span>
          <span className="block text-sm text-muted">{describe(search, language)}</span>
        </button>
        <IconButton icon={Trash2} label={t.remove(name)} disabled={remove.isPending} onClick={() => remove.run()} />
      </div>
      {isEntitled ? (
        <TickBox
          label={t.alerts}
          checked={hasAlerts}
          onChange={({ target }) => change({ hasAlerts: target.checked })}
        />
      ) : (
        hasAlerts && <p className="text-sm text-warning">{t.paused}</p>
      )}
    </li>
  );
}

function SaveForm({ search, onSaved }: { search: Search; onSaved(): void }): ReactNode {
  const t = useText(alertsText);
  const trades = useText(tradesText);
  const form = useAppForm({
    defaultValues: {
      name: search.query ?? (search.category ? trades[search.category] : t.defaultName),
      hasAlerts: true,
    },
    schema: savedSearchInput,
    toInput: (values) => ({ ...values, search }),
    submit: alertsApi.save,
    done: t.saved,
    onSuccess: onSaved,
  });
  return (
    <Form form={form} submitLabel={t.save} className="gap-3!">
      <TextField name="name" label={t.name} hint={describe(search, useLanguage())} />
      <Checkbox name="hasAlerts" label={t.alerts} />
    </Form>
  );
}
