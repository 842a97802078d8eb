import { isDeepStrictEqual } from 'node:util';
import { fewest, formsOf, hasTypeWithin, nameOf } from './schema-forms';

const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
const PARTS = ['properties', 'required', 'items', 'additionalProperties', 'propertyNames'];
const REMARKS = ['title', 'description', 'examples', 'deprecated'];
const UNDERSTOOD = ['type', 'const', 'default', ...FLOORS, ...CEILINGS, ...PARTS, ...REMARKS];

/** The ways in which a schema refuses, or reads differently, what an older one took. */
export function requestBreaks(old, now, at: string): string[] {
  if (old === false) return [];
  if (now === false) return [`${at} is no longer taken`];
  const hasOtherDefault = old.default !== undefined && !isDeepStrictEqual(old.default, now.default);
  const lostForms = formsOf(old).flatMap((form) => {
    const takers = formsOf(now).filter(
      (other) => hasTypeWithin(form, other) && (!('const' in other) || other.const === form.const),
    );
    if (takers.length === 0) return [`${at} no longer takes ${nameOf(form)}`];
    return fewest(takers.map((taker) => [...tighterRules(form, taker, at), ...partBreaks(form, taker, at)]));
  });
  return [...(hasOtherDefault ? [`${at} has another default`] : []), ...new Set<string>(lostForms)];
}

function tighterRules(old, now, at: string): string[] {
  function isTighter(rule: string) {
    if (FLOORS.includes(rule)) return !(old[rule] >= now[rule]);
    if (CEILINGS.includes(rule)) return !(old[rule] <= now[rule]);
    // Two patterns cannot be ranked, and neither can rules that are unknown here, so any change counts.
    return !UNDERSTOOD.includes(rule) && !isDeepStrictEqual(old[rule], now[rule]);
  }
  return Object.keys(now)
    .filter(isTighter)
    .map((rule) => `${at} has a tighter ${rule}: ${JSON.stringify(now[rule])}`);
}

function partBreaks(old, now, at: string): string[] {
  if (!now.type) return [];
  const required = (now.required ?? []).filter((name) => !old.required?.includes(name));
  return [
    ...required.map((name) => `${at}.${name} is now required`),
    ...Object.entries(old.properties ?? {}).flatMap(([name, field]) =>
      now.properties?.[name] ? requestBreaks(field, now.properties[name], `${at}.${name}`) : [`${at}.${name} is gone`],
    ),
    ...['items', 'additionalProperties', 'propertyNames']
      .filter((part) => part in now)
      .flatMap((part) => requestBreaks(old[part] ?? {}, now[part], `${at}.${part}`)),
  ];
}
