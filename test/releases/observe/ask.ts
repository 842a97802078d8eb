import { readBody } from './read-body';

export interface Question {
  /** One of the recording's people. Without one, a visitor asks. */
  as?: string;
  method?: string;
  path: string;
  headers?: Record<string, string>;
  json?: unknown;
  form?: Record<string, string>;
  base64?: string;
  /** The answer holds new ids or secrets, so its types are kept in place of its values. */
  isFresh?: boolean;
  /** The refusal is what is asked for. Its code is kept, and its wording is free to change. */
  isRefused?: boolean;
}

const KEPT_HEADERS = ['x-goog-upload-status', 'x-goog-upload-size-received', 'content-range'];

function typesOf(value: unknown) {
  if (Array.isArray(value)) return value.map(typesOf);
  if (value === null) return null;
  if (typeof value !== 'object') return `a ${typeof value}`;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, typesOf(field)]));
}

function bodyOf({ json, form, base64 }: Question) {
  if (json !== undefined) return JSON.stringify(json);
  return form ? new URLSearchParams(form) : base64 && Buffer.from(base64, 'base64');
}

export async function ask(url: string, people: Record<string, { token: string }>, question: Question) {
  const { as, method, path, headers, json, isFresh, isRefused } = question;
  const response = await fetch(url + path, {
    method,
    redirect: 'manual',
    body: bodyOf(question),
    headers: {
      'accept-encoding': 'identity',
      ...(as && { authorization: `Bearer ${people[as].token}` }),
      ...(json !== undefined && { 'content-type': 'application/json' }),
      ...headers,
    },
  });
  const header = (name: string) => response.headers.get(name);
  const type = header('content-type')?.split(';')[0] ?? null;
  const body = await readBody(response, type);
  return {
    status: response.status,
    type,
    ...Object.fromEntries(KEPT_HEADERS.filter(header).map((name) => [name, header(name)])),
    ...(header('location') && { location: header('location').split('?')[0] }),
    ...(header('set-cookie') && { cookie: header('set-cookie').split('=')[0] }),
    body: isFresh || isRefused ? typesOf(body) : body,
    ...(isRefused && { code: body?.code }),
  };
}
