/**
 * The plain forms that a JSON Schema allows, each with one type and at most one value. So `"a" | "b" | null` has three,
 * whether it is spelled with `enum`, `anyOf` or a list of types.
 */
export function formsOf(schema) {
  const { anyOf, oneOf, enum: values, ...rest } = schema === true ? {} : schema;
  if (anyOf ?? oneOf) return (anyOf ?? oneOf).flatMap((choice) => formsOf({ ...rest, ...choice }));
  if (values) return values.flatMap((value) => formsOf({ ...rest, const: value }));
  if ('const' in rest) return [{ ...rest, type: typeOfValue(rest.const) }];
  return [rest.type].flat().map((type) => ({ ...rest, type }));
}

function typeOfValue(value: unknown) {
  if (value === null) return 'null';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

export function nameOf(form): string {
  return 'const' in form ? JSON.stringify(form.const) : (form.type ?? 'anything');
}

/** Whether every value of the inner form's type is of the outer form's too. */
export function hasTypeWithin(inner, outer): boolean {
  return !outer.type || inner.type === outer.type || (inner.type === 'integer' && outer.type === 'number');
}

/** The values that a field can have, when they can be listed. */
function valuesOf(schema) {
  const forms = formsOf(schema ?? {});
  return forms.every((form) => 'const' in form) ? forms.map((form) => form.const) : null;
}

/** Two objects in a union are of different kinds when a field, such as `type`, shares no value between them. */
export function isSameKind(one, other): boolean {
  return Object.keys(one.properties ?? {}).every((name) => {
    const [ours, theirs] = [valuesOf(one.properties[name]), valuesOf(other.properties?.[name])];
    return !ours || !theirs || ours.some((value) => theirs.includes(value));
  });
}

/** Of several ways to match a form, the one with the least wrong. */
export function fewest(attempts: string[][]): string[] {
  return attempts.toSorted((one, other) => one.length - other.length)[0];
}
