import type { Trade } from '@/features/reference/trades/domain/trades';
import type { Language } from '@/platform/shared/language';
import { apiFor } from '@/platform/web/api/client';
import { type Query, query } from '@/platform/web/api/query';
import type { TermPair } from '../domain/contract';
import { SEARCH } from '../domain/name';

const searchApi = apiFor(SEARCH);

export function suggestionsQuery(text: string, language: Language): Query<TermPair[]> {
  return {
    ...query([SEARCH, 'suggest', language, text], async () => (await searchApi.suggest({ text })).items),
    enabled: text.length >= 2,
    staleTime: 'static',
  };
}

export function tradeQuery(text: string): Query<Trade | null> {
  return {
    ...query([SEARCH, 'trade', text], async () => (await searchApi.trade({ text })).trade),
    enabled: text.length >= 3,
    staleTime: 'static',
  };
}
