import type { ReactNode } from 'react';
import { SavedSearchesButton } from '@/features/hiring/alerts/web/saved-searches-button';
import { JobsPage } from '@/features/hiring/jobs/web/feed/jobs-page';
import { SaveJobButton } from '@/features/hiring/saved/web/save-buttons';

export function FeedPage(): ReactNode {
  return (
    <JobsPage
      actionFor={(job) => <SaveJobButton job={job} />}
      searchTool={(filters, show) => (
        <SavedSearchesButton current={filters} onOpen={(search) => show({ location: '', ...search })} />
      )}
    />
  );
}
