import type { Trade } from '@/features/reference/trades/domain/trades';
import type { Language } from '@/platform/shared/language';
import type { TermPair, TradeTerms } from '../domain/contract';
import { type Concept, phrasesOf, type Term, termsStartingWith, translationOf } from './glossary/glossary';
import { languageSigns, meaningfulWords } from './stems';

const MAX_SUGGESTIONS = 6;
const MAX_TERMS = 16;
const NAME_WEIGHT = 1.5;

const pairOf = (term: Term): TermPair => ({ term: term.text, translation: translationOf(term) });

function oneForEachConcept(terms: Term[]): Term[] {
  const first = new Map<Concept | string, Term>();
  for (const term of terms) {
    if (!first.has(term.concept) && !first.has(term.text)) first.set(term.concept, term).set(term.text, term);
  }
  return [...new Set(first.values())];
}

/** Ways to finish a search that is being typed, the reader's language first. */
export function suggestSearches(typed: string, language: Language): TermPair[] {
  const starts = [...typed.matchAll(/\S+/g)].map(({ index }) => index);
  for (const start of starts) {
    const words = meaningfulWords(typed.slice(start));
    const terms = words.join('').length < 2 ? [] : termsStartingWith(words);
    const isOwn = (term: Term): number => Number(term.language === language);
    const found = oneForEachConcept(terms.toSorted((a, b) => isOwn(b) - isOwn(a))).slice(0, MAX_SUGGESTIONS);
    if (found.length > 0) return found.map((term) => ({ ...pairOf(term), term: typed.slice(0, start) + term.text }));
  }
  return [];
}

/** The trade that a title speaks of most. Naming a trade outweighs naming a thing, as in "Paint the fence". */
export function tradeOf(title: string): Trade | null {
  const votes = new Map<Trade, number>();
  for (const { words, terms } of phrasesOf(meaningfulWords(title))) {
    for (const { concept } of oneForEachConcept(terms).filter((term) => term.concept.trade !== 'other')) {
      const weight = words.length * (concept.namesTheTrade ? NAME_WEIGHT : 1);
      votes.set(concept.trade, (votes.get(concept.trade) ?? 0) + weight);
    }
  }
  return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0] ?? null;
}

/** The language of a text, and its trade terms with their meaning in the other one. */
export function tradeTermsOf(text: string): TradeTerms {
  const [words, signs] = [meaningfulWords(text), languageSigns(text)];
  const termsIn = (language: Language): Term[] =>
    phrasesOf(words, [language]).flatMap(({ terms }) => terms.slice(0, 1));
  const found = { en: termsIn('en'), es: termsIn('es') };
  const language = signs.es + found.es.length > signs.en + found.en.length ? 'es' : 'en';
  const all = oneForEachConcept(found[language]).filter((term) => term.text !== translationOf(term));
  // Beside "water heater", "heater" and "water" say nothing new.
  const terms = all.filter(
    (part) => !all.some((whole) => whole !== part && ` ${whole.text} `.includes(` ${part.text} `)),
  );
  const isGeneral = (term: Term): number => Number(term.concept.trade === 'other');
  const ownFirst = terms.toSorted((a, b) => isGeneral(a) - isGeneral(b));
  return { language, terms: ownFirst.slice(0, MAX_TERMS).map(pairOf) };
}
