import type { z } from 'zod';
import { cleanInput } from '@/platform/server/http/clean-input';
import type { HttpContext } from '@/platform/server/http/request';
import { invalidInput } from '@/platform/shared/errors';
import { checkInput } from '@/platform/shared/field-messages';
import { authError } from '../domain/auth-errors';
import { accountsText } from '../locales';

export async function readCredentials<T>(c: HttpContext, schema: z.ZodType<T>): Promise<T> {
  const result = checkInput(schema, cleanInput(await c.req.json().catch(() => ({}))));
  if ('data' in result) return result.data;

  const { fields } = result;
  const first = Object.values(fields)[0]?.en;
  const code = (['invalid-email', 'weak-password'] as const).find(
    (code) => accountsText.en.authErrors[code].message === first,
  );
  throw code ? authError(code, fields) : invalidInput(fields);
}
