import { z } from 'zod';
import { filePath, photo } from '@/features/account/files/domain/contract';
import { optionalText } from '@/platform/shared/schemas';

export const MAX_PORTFOLIO_PHOTOS = 24;
export const MAX_CAPTION_LENGTH = 120;

export const portfolio = z.object({ photos: z.array(photo.extend({ caption: z.string().nullable() })) });
export type Portfolio = z.output<typeof portfolio>;

export const portfolioInput = z.object({
  photos: z.array(z.object({ path: filePath, caption: optionalText(MAX_CAPTION_LENGTH) })).max(MAX_PORTFOLIO_PHOTOS),
});
export type PortfolioInput = z.output<typeof portfolioInput>;
