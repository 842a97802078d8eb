import { type Language, type Localized, phrase } from './language';
import { commonText } from './locales';

export type ErrorType =
  'auth' | 'validation' | 'permission' | 'not_found' | 'server' | 'storage' | 'network' | 'unknown';

// Where two codes share a status, the first is the one that a bare status stands for.
const CODES = {
  'invalid-argument': { status: 400, type: 'validation' },
  unauthenticated: { status: 401, type: 'auth' },
  'permission-denied': { status: 403, type: 'permission' },
  'not-found': { status: 404, type: 'not_found' },
  aborted: { status: 409, type: 'server' },
  'already-exists': { status: 409, type: 'validation' },
  'failed-precondition': { status: 409, type: 'validation' },
  'resource-exhausted': { status: 429, type: 'server' },
  cancelled: { status: 499, type: 'network' },
  internal: { status: 500, type: 'server' },
  unknown: { status: 500, type: 'unknown' },
  unimplemented: { status: 501, type: 'server' },
  unavailable: { status: 503, type: 'network' },
  'deadline-exceeded': { status: 504, type: 'network' },
} as const satisfies Record<string, { status: number; type: ErrorType }>;

export type ErrorCode = keyof typeof CODES;

export interface ErrorBody {
  code: string;
  message: string;
  data: { type: ErrorType; action: string; reason?: string; fields?: Record<string, string> };
}

interface ErrorDetails {
  message?: Localized;
  action?: Localized;
  type?: ErrorType;
  /** Narrows the code for programs, such as `rate-limit`. */
  reason?: string;
  /** Sent in place of the general code, by the catalogues that have codes of their own (sign-in, storage). */
  publicCode?: string;
  /** By dotted path, such as `pay.minCents`. */
  fields?: Record<string, Localized>;
  cause?: unknown;
}

/** Every refusal and failure that reaches a caller. It holds both languages until the reader is known. */
export class AppError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly details: ErrorDetails = {},
  ) {
    super(details.message?.en ?? commonText.en.errors[code].message, { cause: details.cause });
  }

  get status(): number {
    return CODES[this.code].status;
  }

  toBody(language: Language): ErrorBody {
    const { message, action, type, reason, publicCode, fields } = this.details;
    const standard = commonText[language].errors[this.code];
    return {
      code: publicCode ?? this.code,
      message: message?.[language] ?? standard.message,
      data: {
        type: type ?? CODES[this.code].type,
        action: action?.[language] ?? standard.action,
        reason,
        fields: fields && Object.fromEntries(Object.entries(fields).map(([path, text]) => [path, text[language]])),
      },
    };
  }
}

export function codeForStatus(status: number): ErrorCode {
  return (Object.keys(CODES) as ErrorCode[]).find((code) => CODES[code].status === status) ?? 'unknown';
}

export function invalidInput(fields: Record<string, Localized>): AppError {
  return new AppError('invalid-argument', {
    message: Object.values(fields)[0],
    reason: 'validation/invalid-input',
    fields,
  });
}

export function notFound(message?: Localized): AppError {
  return new AppError('not-found', { message, reason: 'resource/not-found' });
}

export function doesNotExist(thing: Localized): AppError {
  return notFound(phrase(commonText, (t, language) => t.doesNotExist(thing[language])));
}

/** The request is well formed, but the present state of things does not allow it. */
export function refusal(reason: string, message: Localized): AppError {
  return new AppError('failed-precondition', { reason, message });
}

/** For a feature whose catalogue words each refusal under its reason. */
export function refusalsIn<Text, Reason extends string>(
  text: Localized<Text>,
  pick: (catalogue: Text) => Record<Reason, string>,
): (reason: Reason) => AppError {
  return (reason) =>
    refusal(
      reason,
      phrase(text, (catalogue) => pick(catalogue)[reason]),
    );
}

export function authorize(allowed: boolean, message?: Localized): asserts allowed {
  if (!allowed) throw new AppError('permission-denied', { message });
}
