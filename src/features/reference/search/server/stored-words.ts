import type { Trade } from '@/features/reference/trades/domain/trades';
import { englishStem, languageSigns, meaningfulWords, spanishStem } from './stems';

/** No typed word starts with these signs, so only the search's own code can ask for them. */
export const tradeMark = (trade: Trade): string => `#${trade}`;
export const cellMark = (cell: number): string => `@${cell}`;

/**
 * A text as a `tsvector`: each word as written, for a search that is still being typed, and as its stems. Stemming
 * happens here and not in PostgreSQL, whose versions stem differently, so that a backup restores into any of them.
 */
export function storedWords(text: string, marks: string[] = []): string {
  const signs = languageSigns(text);
  const mayBeSpanish = signs.es > 0 || signs.en === 0;
  const forms = [...new Set(meaningfulWords(text))].flatMap((word) =>
    mayBeSpanish ? [word, englishStem(word), spanishStem(word)] : [word, englishStem(word)],
  );
  return [...new Set([...forms, ...marks])].map((lexeme) => `'${lexeme}'`).join(' ');
}
