import type { When } from './when';

/** Equal for two values that say the same, whatever the order of their fields, and whether an empty one is null or left out. */
export function whenKey(when: When): string {
  const fields = Object.entries(when).filter(([, value]) => String(value ?? '') !== '');
  return fields
    .map(([name, value]) => `${name}=${[value].flat().toSorted()}`)
    .toSorted()
    .join(' ');
}
