import { useLanguage } from '@/platform/web/language';
import { TRADES } from '../domain/trades';
import { tradesText } from '../locales';

/** Names by trade, in the alphabetical order of the reader's language, with "Other" last. */
export function useTradeOptions(): Record<string, string> {
  const language = useLanguage();
  const names = tradesText[language];
  const sorted = TRADES.filter((trade) => trade !== 'other').sort((a, b) => names[a].localeCompare(names[b], language));
  return Object.fromEntries([...sorted, 'other' as const].map((trade) => [trade, names[trade]]));
}
