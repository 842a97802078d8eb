import { requestBreaks } from './requests';
import { responseBreaks } from './responses';

function withoutReferences(value, document) {
  if (Array.isArray(value)) return value.map((item) => withoutReferences(item, document));
  if (typeof value !== 'object' || value === null) return value;
  if (typeof value.$ref === 'string') {
    const keys = value.$ref.split('/').slice(1);
    return withoutReferences(
      keys.reduce((part, key) => part[key], document),
      document,
    );
  }
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withoutReferences(part, document)]));
}

function operationsIn(document) {
  const base = document.servers?.[0].url ?? '';
  return new Map(
    Object.entries(withoutReferences(document.paths, document)).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${base}${path}`, operation]),
    ),
  );
}

/** What would stop a program that was written against the older OpenAPI document, as a line each. */
export function apiBreaks(oldDocument, newDocument): string[] {
  const current = operationsIn(newDocument);
  return [...operationsIn(oldDocument)].flatMap(([route, old]) => {
    const now = current.get(route);
    if (!now) return [`${route} is gone`];
    return [
      ...(old.operationId === now.operationId ? [] : [`operationId was ${old.operationId}, and is ${now.operationId}`]),
      ...requestBreaks(parametersOf(old), parametersOf(now), 'parameters'),
      ...(now.requestBody?.required && !old.requestBody?.required ? ['body is now required'] : []),
      ...contentBreaks(old.requestBody, now.requestBody, 'body', requestBreaks),
      ...Object.entries(old.responses).flatMap(([status, response]) =>
        now.responses[status]
          ? contentBreaks(response, now.responses[status], `response.${status}`, responseBreaks)
          : [`response.${status} is gone`],
      ),
    ].map((line) => `${route} ${line}`);
  });
}

/** As one object, so that the rules for a body's fields serve for parameters too. */
function parametersOf({ parameters = [] }) {
  const keyOf = (parameter) => `${parameter.in}.${parameter.name}`;
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map((parameter) => [keyOf(parameter), parameter.schema])),
    required: parameters.filter(({ required }) => required).map(keyOf),
  };
}

function contentBreaks(old, now, at: string, compare: typeof requestBreaks): string[] {
  return Object.entries(old?.content ?? {}).flatMap(([type, { schema }]) =>
    now?.content?.[type] ? compare(schema, now.content[type].schema, at) : [`${at} is no longer ${type}`],
  );
}
