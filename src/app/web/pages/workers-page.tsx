import { Link } from '@tanstack/react-router';
import { Bookmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { PostJobLink } from '@/features/hiring/jobs/web';
import { savedText } from '@/features/hiring/saved/locales';
import { SaveWorkerButton } from '@/features/hiring/saved/web/save-buttons';
import { directoryText } from '@/features/people/directory/locales';
import { Directory } from '@/features/people/directory/web/directory';
import { useText } from '@/platform/web/language';
import { buttonClass } from '@/platform/web/ui/button';
import { Page } from '@/platform/web/ui/page';

export function WorkersPage(): ReactNode {
  const saved = (
    <Link to="/saved-workers" className={buttonClass('quiet', '-my-2 -mr-2 px-2!')}>
      <Bookmark />
      {useText(savedText).workers.short}
    </Link>
  );
  return (
    <Page title={useText(directoryText).title} width="full" actions={saved}>
      <Directory
        actionFor={(profile) => <SaveWorkerButton profile={profile} />}
        whenEmpty={<PostJobLink variant="secondary" />}
      />
    </Page>
  );
}
