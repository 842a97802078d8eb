import type { ReactNode } from 'react';
import { LANGUAGES, type Language, phrase } from '@/platform/shared/language';
import { useLanguage } from '@/platform/web/language';
import { workRecordsText } from '../../locales';

export type Wording = (t: typeof workRecordsText.en, language: Language) => string;

/** The reader's language, with the other under it. Words that are the same in both are printed once. */
export function Both({ text }: { text: Wording }): ReactNode {
  const own = useLanguage();
  const words = phrase(workRecordsText, text);
  return (
    <>
      <span className="block">{words[own]}</span>
      {LANGUAGES.filter((language) => words[language] !== words[own]).map((language) => (
        <span key={language} lang={language} className="block font-normal text-muted italic">
          {words[language]}
        </span>
      ))}
    </>
  );
}
