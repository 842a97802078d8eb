import { useQuery } from '@tanstack/react-query';
import { Images, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMe } from '@/features/account/accounts/web';
import { type Attachment, FileField, Gallery } from '@/features/account/files/web';
import { Form } from '@/platform/web/forms/form';
import { useAppForm } from '@/platform/web/forms/use-app-form';
import { useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import { Dialog } from '@/platform/web/ui/dialog';
import { EmptyState } from '@/platform/web/ui/empty-state';
import { Loaded } from '@/platform/web/ui/loaded';
import { Section } from '@/platform/web/ui/page';
import { MAX_CAPTION_LENGTH, MAX_PORTFOLIO_PHOTOS, portfolioInput } from '../../domain/portfolio';
import { portfolioText } from '../../locales/portfolio';
import { portfolioQuery, profilesApi } from '../queries';

export function OwnPortfolioSection(): ReactNode {
  const t = useText(portfolioText);
  const portfolio = useQuery(portfolioQuery(useMe().id));
  const saved = portfolio.data?.photos ?? [];
  const [isEditing, setIsEditing] = useState(false);
  const edit = (): void => setIsEditing(true);
  return (
    <Section
      title={t.title}
      actions={
        saved.length > 0 && (
          <Button variant="secondary" icon={Pencil} aria-label={t.editTitle} onClick={edit}>
            {t.edit}
          </Button>
        )
      }
    >
      <Loaded query={portfolio}>
        {({ photos }) =>
          photos.length > 0 ? (
            <Gallery photos={photos} />
          ) : (
            <EmptyState icon={Images} title={t.empty} hint={t.emptyHint}>
              <Button variant="secondary" onClick={edit}>
                {t.add}
              </Button>
            </EmptyState>
          )
        }
      </Loaded>
      {isEditing && <PortfolioDialog photos={saved} onClose={() => setIsEditing(false)} />}
    </Section>
  );
}

function PortfolioDialog({ photos, onClose }: { photos: Attachment[]; onClose(): void }): ReactNode {
  const t = useText(portfolioText);
  // Saving an old draft would delete the photos added on another device since, so a draft is tied to what it started from.
  const [startedFrom] = useState(() => photos.map(({ path }) => path.slice(-6)).join(''));
  const form = useAppForm({
    defaultValues: { photos },
    schema: portfolioInput,
    draft: `${useMe().id}:portfolio:${startedFrom}`,
    submit: profilesApi.setPortfolio,
    done: t.saved,
    onSuccess: onClose,
  });
  return (
    <Dialog title={t.editTitle} onClose={onClose}>
      <Form form={form} submitLabel={t.save}>
        <FileField
          name="photos"
          folder="photos"
          max={MAX_PORTFOLIO_PHOTOS}
          label={t.photos}
          hint={t.photosHint}
          captions={{ label: t.caption, placeholder: t.captionExample, maxLength: MAX_CAPTION_LENGTH }}
        />
      </Form>
    </Dialog>
  );
}
