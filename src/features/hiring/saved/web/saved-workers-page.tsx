import { useInfiniteQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Bookmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProfileCard } from '@/features/people/profiles/web';
import { useText } from '@/platform/web/language';
import { buttonClass } from '@/platform/web/ui/button';
import { EmptyState } from '@/platform/web/ui/empty-state';
import { Page } from '@/platform/web/ui/page';
import { PagedList } from '@/platform/web/ui/paged-list';
import { savedText } from '../locales';
import { savedWorkersQuery } from './queries';
import { SaveWorkerButton } from './save-buttons';

export function SavedWorkersPage(): ReactNode {
  const t = useText(savedText).workers;
  return (
    <Page title={t.title} width="wide">
      <PagedList
        query={useInfiniteQuery(savedWorkersQuery)}
        className="grid gap-3 md:grid-cols-2"
        empty={
          <EmptyState icon={Bookmark} title={t.empty} hint={t.hint}>
            <Link to="/workers" className={buttonClass()}>
              {t.find}
            </Link>
          </EmptyState>
        }
      >
        {(profile) => <ProfileCard profile={profile} action={<SaveWorkerButton profile={profile} />} />}
      </PagedList>
    </Page>
  );
}
