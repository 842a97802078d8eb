// Stored words come from this file. A change to what it returns needs every job and listing written again.
import { stemmer as snowballSpanish } from '@orama/stemmers/spanish';
import { stem as snowballEnglish } from 'porter2';
import type { Language } from '@/platform/shared/language';
import { fold, wordsOf } from '@/platform/shared/words';

const LONGEST_WORD = 40;
const LITTLE_WORDS: Record<Language, Set<string>> = {
  en: new Set(wordsOf('an and are at for from i in is it my near need needed of on or our the this to we will with')),
  es: new Set(
    wordsOf('al busca busco con de del el en es la las los mi mis necesita necesito para por que se un una y'),
  ),
};
const isFiller = (word: string): boolean =>
  LITTLE_WORDS.en.has(word) || LITTLE_WORDS.es.has(word) || /^(a|o|me)$/.test(word);

/** Nouns that the stemmer would take for "side", "mold", "foot" and so on. */
const KEPT_WHOLE = /^(sid|mou?ld|foot|flash|land|fitt|floor|build|iron|mov|sand|park|fram|ground|level|load)ings?$/;

/** The words of a text that are worth searching for, in lower case and without accents. */
export function meaningfulWords(text: string): string[] {
  // Alone, "cerca" is a fence.
  const plain = fold(text)
    .replace(/\ba\/c\b/g, 'ac')
    .replace(/\bcerca de (mi|aqui)\b/g, '');
  return wordsOf(plain).filter((word) => word.length <= LONGEST_WORD && !isFiller(word));
}

export function englishStem(word: string): string {
  return KEPT_WHOLE.test(word) ? word.replace(/s$/, '') : snowballEnglish(word);
}

/** One spelling for a noun and its plural: "pared" and "paredes", "luz" and "luces". */
export function spanishSingular(word: string): string {
  return word.length > 3 ? word.replace(/e?s?$/, '').replace(/z$/, 'c') : word.replace(/z$/, 'c');
}

/**
 * The stemmer needs the accent of "instalación", which people leave out. The mark keeps these short stems apart from
 * English words.
 */
export function spanishStem(word: string): string {
  return `_${fold(snowballSpanish(spanishSingular(word).replace(/ion$/, 'ión')))}`;
}

/** How many little words of each language a text has. */
export function languageSigns(text: string): Record<Language, number> {
  const words = wordsOf(text);
  const count = (language: Language): number => words.filter((word) => LITTLE_WORDS[language].has(word)).length;
  return { en: count('en'), es: count('es') + (text.match(/[ñáéíóú¿¡]/gi)?.length ?? 0) };
}
