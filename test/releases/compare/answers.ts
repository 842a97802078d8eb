/** Lists that the code holds and users do not, so a release may add to them. */
const GROWING_LISTS = [
  /\/api\/v1\/(features|agreements) body\.items$/,
  /\/api\/v1\/plans body\.items(\.\d+\.features)?$/,
  /\/api\/v1\/me\/entitlements body\.\w+$/,
  /\/api\/v1\/search\/suggestions\S* body\.items$/,
];

/** These say which database engine is in use. */
const OF_THE_ENGINE = [
  /\/api\/v1\/diagnostics body\.essentials\.database$/,
  /\/api\/v1\/admin\/overview body\.launch$/,
];

const isObject = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);
const brief = (value: unknown) => JSON.stringify(value).slice(0, 200);

/** What an answer has lost or changed, as a line for each place. New fields do not count. */
export function answerChanges(was, now, at: string): string[] {
  const inside = (key: string | number) => (at.endsWith(' ') ? `${at}${key}` : `${at}.${key}`);
  if (now === undefined) return [`${at} is gone`];
  if (OF_THE_ENGINE.some((place) => place.test(at))) return [];
  if (isObject(was) && isObject(now)) {
    return Object.keys(was).flatMap((key) => answerChanges(was[key], now[key], inside(key)));
  }
  if (!Array.isArray(was) || !Array.isArray(now)) {
    return was === now ? [] : [`${at} was ${brief(was)}, and is ${brief(now)}`];
  }
  if (GROWING_LISTS.some((place) => place.test(at))) {
    const isKept = (item, index: number) => now.some((other) => answerChanges(item, other, inside(index)).length === 0);
    return was.filter((item, index) => !isKept(item, index)).map((item) => `${at} no longer has ${brief(item)}`);
  }
  const counts = was.length === now.length ? [] : [`${at} had ${was.length} items, and has ${now.length}`];
  // A correction may allow a file more rows, and the rows that it had are still compared.
  if (counts.length > 0 && !/\/csv body$/.test(at)) return counts;
  return [...counts, ...was.flatMap((item, index) => answerChanges(item, now[index], inside(index)))];
}
