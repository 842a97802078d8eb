import type { z } from 'zod';
import { type Localized, phrase } from './language';
import { commonText } from './locales';

type FieldText = (typeof commonText)['en']['fields'];

/** A message for a zod rule. zod carries one string, so both languages travel in it as JSON. */
export function ruleMessage<T>(text: Localized<T>, pick: (catalogue: T) => string): string {
  return JSON.stringify(phrase(text, pick));
}

/**
 * The parsed input, or the first problem with each field, by dotted path. The server and the forms share it, so they say
 * the same.
 */
export function checkInput<T>(
  schema: z.ZodType<T>,
  input: unknown,
): { data: T } | { fields: Record<string, Localized> } {
  // With its input, an issue tells a field that was left out from one of the wrong type.
  const result = schema.safeParse(input, { reportInput: true });
  return result.success ? { data: result.data } : { fields: fieldMessages(result.error.issues) };
}

function fieldMessages(issues: readonly z.core.$ZodIssue[]): Record<string, Localized> {
  const fields = new Map<string, Localized>();
  for (const issue of issues) {
    const path = issue.path.join('.') || 'body';
    if (!fields.has(path)) fields.set(path, messageFor(issue));
  }
  return Object.fromEntries(fields);
}

function messageFor(issue: z.core.$ZodIssue): Localized {
  if (issue.message.startsWith('{"en":')) return JSON.parse(issue.message);
  return phrase(commonText, (t) => generalMessage(issue, t.fields));
}

function generalMessage(issue: z.core.$ZodIssue, t: FieldText): string {
  switch (issue.code) {
    case 'too_big':
      return bound(issue.origin, issue.maximum, { string: t.maxLength, array: t.maxItems }, t.max);
    case 'too_small':
      if (issue.origin === 'string' && issue.minimum === 1) return t.required;
      if (issue.inclusive === false) return t.moreThan(String(issue.minimum));
      return bound(issue.origin, issue.minimum, { string: t.minLength, array: t.minItems }, t.min);
    case 'invalid_value':
      return t.choose;
    case 'invalid_union':
      return issue.discriminator ? t.choose : t.invalid;
    case 'invalid_type':
      if (issue.input === undefined) return t.required;
      return issue.expected === 'int' ? t.wholeNumber : t.invalid;
    default:
      return t.invalid;
  }
}

type BoundText = (limit: string) => string;

function bound(origin: string, limit: number | bigint, byOrigin: Record<string, BoundText>, other: BoundText): string {
  return (byOrigin[origin] ?? other)(limit.toLocaleString('en-US'));
}
