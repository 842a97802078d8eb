import { ACCOUNTS } from '@/features/account/accounts/domain/name';
import { BUILT_IN_THEMES } from '@/features/account/themes/domain/built-in';
import { THEMES } from '@/features/account/themes/domain/name';
import type { Cast } from './people';
import type { Stage } from './stage';

/** The worker has made a theme, and gone back to the default. */
export async function seedThemes({ as }: Stage, cast: Cast): Promise<void> {
  const { light } = BUILT_IN_THEMES;
  const colors = { ...light.colors, background: '#f8f3fb', border: '#e4d9ec', accent: '#7328a8' };
  const api = as(cast.worker, 1);
  await api.use(THEMES).create({ ...light, name: 'Plum (sample)', colors });
  await api.use(ACCOUNTS).update({ theme: 'system' });
}
