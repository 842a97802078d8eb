import { z } from 'zod';
import { theme, themeDesign } from '@/features/account/accounts/domain/theme';
import { route } from '@/platform/shared/route';
import { byId, done, id, pageOf } from '@/platform/shared/schemas';

export const MAX_THEMES = 12;

const mine = { access: 'signed-in' } as const;

export const themesContract = {
  list: route('GET /me/themes', 'The themes that you made', mine).output(pageOf(theme)),
  create: route('POST /me/themes', 'Make a theme and use it', mine).input(themeDesign).output(theme),
  update: route('PUT /me/themes/{id}', 'Change a theme and use it', mine)
    .input(themeDesign.extend({ id }))
    .output(theme),
  remove: route('DELETE /me/themes/{id}', 'Delete a theme', mine).input(byId).output(done),
  choose: route('PUT /me/theme', 'Use light, dark, ocean, forest or a theme that you made', mine)
    .input(z.object({ id: z.string().max(40) }))
    .output(theme),
};
