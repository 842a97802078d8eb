import { type Language, type Localized, preferredLanguage } from '@/platform/shared/language';
import { recall, remember } from './device-storage';
import { createStore, useStore } from './store';

const KEY = 'trabajos-language';

// A shared job's page hands on the language that its reader chose there.
const handedOn = new URLSearchParams(location.search).get('lang');

export const language = createStore<Language>(
  preferredLanguage([recall(KEY) ?? handedOn ?? '', ...navigator.languages]),
);

export function setLanguage(next: Language): void {
  remember(KEY, next);
  document.documentElement.lang = next;
  language.set(next);
}

export function useLanguage(): Language {
  return useStore(language);
}

export function useText<T>(text: Localized<T>): T {
  return text[useLanguage()];
}

/** For code outside components. */
export function textNow<T>(text: Localized<T>): T {
  return text[language.get()];
}
