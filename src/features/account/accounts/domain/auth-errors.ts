import { AppError, type ErrorCode } from '@/platform/shared/errors';
import { type Localized, phrase } from '@/platform/shared/language';
import { accountsText } from '../locales';

export type AuthErrorCode = keyof typeof accountsText.en.authErrors;

const KINDS: Record<AuthErrorCode, { code: ErrorCode; field?: string }> = {
  'email-already-in-use': { code: 'already-exists', field: 'email' },
  'invalid-email': { code: 'invalid-argument', field: 'email' },
  'user-disabled': { code: 'permission-denied' },
  'user-not-found': { code: 'not-found' },
  'wrong-password': { code: 'invalid-argument', field: 'password' },
  'weak-password': { code: 'invalid-argument', field: 'password' },
  'invalid-credential': { code: 'unauthenticated' },
  'account-exists-with-different-credential': { code: 'already-exists' },
  'operation-not-allowed': { code: 'permission-denied' },
  timeout: { code: 'deadline-exceeded' },
  'popup-closed-by-user': { code: 'cancelled' },
  'profile-not-created': { code: 'internal' },
  'google-profile-not-created': { code: 'internal' },
  'facebook-profile-not-created': { code: 'internal' },
  'sign-in-expired': { code: 'failed-precondition' },
  'auth-error': { code: 'invalid-argument' },
};

export function isAuthErrorCode(code: string): code is AuthErrorCode {
  return Object.hasOwn(KINDS, code);
}

export function authError(publicCode: AuthErrorCode, fields?: Record<string, Localized>, cause?: unknown): AppError {
  const { code, field } = KINDS[publicCode];
  const message = phrase(accountsText, (t) => t.authErrors[publicCode].message);
  const action = phrase(accountsText, (t) => t.authErrors[publicCode].action);
  return new AppError(code, {
    publicCode,
    type: 'auth',
    message,
    action,
    cause,
    fields: fields ?? (field ? { [field]: message } : undefined),
  });
}
