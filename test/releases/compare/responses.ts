import { formsOf, hasTypeWithin, isSameKind, nameOf } from './schema-forms';

/** The ways in which a schema promises less than an older one. New kinds of thing may add null, values and variants. */
export function responseBreaks(old, now, at: string): string[] {
  const [before, after] = [old, now].map((schema) => formsOf(schema).filter(({ type }) => type !== 'null'));
  if (before.length === 0) return formsOf(now).some(({ type }) => type === 'null') ? [] : [`${at} is no longer null`];
  if (before.some(({ type }) => !type)) return [];

  const strangers = after.filter((form) => !before.some((known) => hasTypeWithin(form, known)));
  if (strangers.length > 0) return [`${at} can now be ${nameOf(strangers[0])}`];

  const hasKinds = [before, after].some((forms) => forms.filter(({ type }) => type === 'object').length > 1);
  const breaks = before.flatMap((form) => {
    const heirs = after.filter(
      (other) =>
        hasTypeWithin(other, form) &&
        (!('const' in form && 'const' in other) || form.const === other.const) &&
        (!hasKinds || isSameKind(form, other)),
    );
    if (heirs.length === 0)
      return [`${at} is no longer ${form.type === 'object' ? 'each kind that it was' : nameOf(form)}`];
    return heirs.flatMap((heir) => partBreaks(form, heir, at));
  });
  return [...new Set<string>(breaks)];
}

function partBreaks(old, now, at: string): string[] {
  function fieldBreaks([name, field]) {
    if (!now.properties?.[name]) return [`${at}.${name} is gone`];
    if (old.required?.includes(name) && !now.required?.includes(name)) return [`${at}.${name} is now optional`];
    return responseBreaks(field, now.properties[name], `${at}.${name}`);
  }
  return [
    ...(old.format && old.format !== now.format ? [`${at} is no longer a ${old.format}`] : []),
    ...Object.entries(old.properties ?? {}).flatMap(fieldBreaks),
    ...['items', 'additionalProperties', 'propertyNames']
      .filter((part) => old[part])
      .flatMap((part) => responseBreaks(old[part], now[part] || {}, `${at}.${part}`)),
  ];
}
