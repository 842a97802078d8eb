import { relative } from 'node:path';
import { readSettings } from '@/app/server/settings';

/** What a setting comes to in an environment, or null when it is unset. It throws when the environment is refused. */
export function settingIn(environment: Record<string, string>, name: string) {
  const value = readSettings(environment)[name] ?? null;
  // It is made absolute, and so would differ from one checkout to the next.
  return name === 'DATA_DIR' && value ? relative('.', value) : value;
}
