import { deleteCookie, getSignedCookie, setSignedCookie } from 'hono/cookie';
import type { CookieOptions } from 'hono/utils/cookie';
import type { Services } from '@/platform/server/context';
import type { HttpContext } from '@/platform/server/http/request';
import { COOKIE_PREFIX } from './identify';

const STEP_SECONDS = 30 * 60;

export function authCookie({ publicUrl }: Services, maxAge: number): CookieOptions {
  return { path: '/api/auth', httpOnly: true, sameSite: 'Lax', secure: publicUrl.startsWith('https:'), maxAge };
}

export function passCookiesOn(c: HttpContext, headers: Headers): void {
  for (const cookie of headers.getSetCookie()) c.header('set-cookie', cookie, { append: true });
}

export interface StepCookie<Value> {
  write(c: HttpContext, value: Value): Promise<void>;
  /** Nothing if it is missing, altered or too old. */
  read(c: HttpContext): Promise<Value | undefined>;
  clear(c: HttpContext): void;
}

/** Carries a half-done sign-in to its next step. It ties the steps to one browser, and any process can read it. */
export function stepCookie<Value>(step: string, services: Services): StepCookie<Value> {
  const name = `${COOKIE_PREFIX}.${step}`;
  const secret = `${services.authSecret} ${step}`;
  const options = authCookie(services, STEP_SECONDS);
  return {
    write(c, value) {
      const expiresAt = services.clock().getTime() + STEP_SECONDS * 1000;
      return setSignedCookie(c, name, JSON.stringify({ value, expiresAt }), secret, options);
    },
    async read(c) {
      const signed = await getSignedCookie(c, secret, name);
      const content: { value: Value; expiresAt: number } | undefined = signed ? JSON.parse(signed) : undefined;
      return content && content.expiresAt > services.clock().getTime() ? content.value : undefined;
    },
    clear: (c) => void deleteCookie(c, name, options),
  };
}
