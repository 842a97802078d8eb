import type { Theme } from '@/platform/shared/theme';
import { isBuiltIn } from '../domain/built-in';
import type { themesText } from '../locales';

export function themeName({ id, name }: Theme, t: typeof themesText.en): string {
  return isBuiltIn(id) ? t.builtIn[id] : name;
}
