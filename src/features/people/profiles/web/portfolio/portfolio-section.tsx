import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Gallery } from '@/features/account/files/web';
import { useText } from '@/platform/web/language';
import { Loaded } from '@/platform/web/ui/loaded';
import { Section } from '@/platform/web/ui/page';
import { portfolioText } from '../../locales/portfolio';
import { portfolioQuery } from '../queries';

/** Someone else's portfolio. Many have none, so it takes no room until it has photos or an error to show. */
export function PortfolioSection({ userId }: { userId: string }): ReactNode {
  const t = useText(portfolioText);
  const portfolio = useQuery(portfolioQuery(userId));
  if (!portfolio.error && !portfolio.data?.photos.length) return null;
  return (
    <Section title={t.title}>
      <Loaded query={portfolio}>{({ photos }) => <Gallery photos={photos} />}</Loaded>
    </Section>
  );
}
