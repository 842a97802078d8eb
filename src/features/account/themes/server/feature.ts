import { ownedBy } from '@/features/account/accounts/server';
import type { Feature } from '@/platform/server/feature';
import { routesFor } from '@/platform/server/http/routes';
import { ok } from '@/platform/shared/schemas';
import { themesContract } from '../domain/contract';
import { THEMES } from '../domain/name';
import { chooseTheme, createTheme, deleteTheme, listThemes, updateTheme } from './own-themes';
import { customThemes } from './tables';

const routes = routesFor(themesContract);

export const themesFeature: Feature = {
  name: THEMES,
  personalData: [ownedBy(customThemes.userId)],
  routes: {
    list: routes.list.handler(async ({ context }) => ({ items: await listThemes(context), nextCursor: null })),
    create: routes.create.handler(({ context, input }) => createTheme(context, input)),
    update: routes.update.handler(({ context, input }) => updateTheme(context, input)),
    remove: routes.remove.handler(({ context, input }) => deleteTheme(context, input.id).then(ok)),
    choose: routes.choose.handler(({ context, input }) => chooseTheme(context, input.id)),
  },
};
