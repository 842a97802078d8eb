import { eq } from 'drizzle-orm';
import { lockUser } from '@/features/account/accounts/server';
import { claimPhotos, releaseFiles } from '@/features/account/files/server';
import type { Context, Scope } from '@/platform/server/context';
import type { Portfolio, PortfolioInput } from '../domain/portfolio';
import { getProfile } from './get-profile';
import { portfolios } from './tables';

/** A portfolio is part of the profile, and is hidden whenever that is. */
export async function getPortfolio(context: Context, userId: string): Promise<Portfolio> {
  await getProfile(context, userId, ['worker', 'contractor']);
  const [row] = await context.db.select().from(portfolios).where(eq(portfolios.userId, userId));
  return { photos: row?.photos ?? [] };
}

export async function replacePortfolio(context: Context, input: PortfolioInput): Promise<Portfolio> {
  const { id: userId } = await lockUser(context, context.actor.id);
  const captions = new Map(input.photos.map(({ path, caption }) => [path, caption]));
  const paths = [...captions.keys()];
  const claimed = await claimPhotos(context, {
    holder: `portfolio:${userId}`,
    ownerId: userId,
    paths,
    field: 'photos',
  });
  const photos = claimed.map((photo) => ({ ...photo, caption: captions.get(photo.path) ?? null }));
  await context.db
    .insert(portfolios)
    .values({ userId, photos })
    .onConflictDoUpdate({ target: portfolios.userId, set: { photos } });
  return { photos };
}

export async function removePortfolio(scope: Scope, userId: string): Promise<void> {
  await scope.db.delete(portfolios).where(eq(portfolios.userId, userId));
  await releaseFiles(scope, `portfolio:${userId}`);
}
