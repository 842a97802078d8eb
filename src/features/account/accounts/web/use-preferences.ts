import type { Language } from '@/platform/shared/language';
import { useAction } from '@/platform/web/api/use-action';
import { setLanguage } from '@/platform/web/language';
import { setTheme, type ThemeMode } from '@/platform/web/theme';
import type { AccountChanges } from '../domain/contract';
import { accountsApi, currentUser } from './session';

interface Preferences {
  chooseLanguage(language: Language): void;
  chooseTheme(theme: ThemeMode): void;
}

/** A choice shows at once, and is saved on the account if there is one. */
export function usePreferences(): Preferences {
  const save = useAction(async (changes: AccountChanges) => (await currentUser()) && accountsApi.update(changes));
  return {
    chooseLanguage(language) {
      setLanguage(language);
      save.run({ language });
    },
    chooseTheme(theme) {
      setTheme(theme, null);
      save.run({ theme });
    },
  };
}
