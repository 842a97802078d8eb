import { z } from 'zod';
import { TRADES } from '@/features/reference/trades/domain/trades';
import { LANGUAGES } from '@/platform/shared/language';
import { route } from '@/platform/shared/route';
import { wholeList } from '@/platform/shared/schemas';

const termPair = z.object({ term: z.string(), translation: z.string() });
export type TermPair = z.output<typeof termPair>;

export const tradeTerms = z.object({ language: z.enum(LANGUAGES), terms: z.array(termPair) });
export type TradeTerms = z.output<typeof tradeTerms>;

const typed = z.object({ text: z.string().max(200).default('') });

export const searchContract = {
  suggest: route('GET /search/suggestions', 'Trade terms that finish a search', { access: 'signed-in' })
    .input(typed)
    .output(wholeList(termPair)),
  trade: route('GET /search/trade', "The trade that a job's title speaks of", { access: 'signed-in' })
    .input(typed)
    .output(z.object({ trade: z.enum(TRADES).nullable() })),
};
