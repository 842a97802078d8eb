import { index, jsonb, pgTable } from 'drizzle-orm/pg-core';
import type { ThemeDesign } from '@/features/account/accounts/domain/theme';
import { userColumn } from '@/features/account/accounts/server/tables';
import { instant, primaryId } from '@/platform/server/database/columns';

/** The one in use is also copied to its owner's row, so that `/me` needs no join. */
export const customThemes = pgTable(
  'custom_themes',
  {
    id: primaryId(),
    userId: userColumn(),
    design: jsonb().$type<ThemeDesign>().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.userId)],
);
