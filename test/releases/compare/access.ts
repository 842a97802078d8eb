/** Who gets in under each rule. An admin need not be a member, so neither of those rules includes the other. */
const ADMITTED = {
  public: ['visitors', 'newcomers', 'members', 'admins'],
  'signed-in': ['newcomers', 'members', 'admins'],
  member: ['members'],
  admin: ['admins'],
};

/** The callers that a route took and now refuses. */
export function accessBreaks(oldRoutes, newRoutes): string[] {
  return Object.entries(oldRoutes).flatMap(([route, old]) => {
    const now = newRoutes[route];
    if (!now) return [`${route} is gone`];
    if (!ADMITTED[now.access]) return [`${route} has the access "${now.access}", which must be added to ADMITTED`];
    const refused = [
      ...ADMITTED[old.access].filter((callers) => !ADMITTED[now.access].includes(callers)),
      ...(now.roles ? (old.roles ?? ['other roles']).filter((role) => !now.roles.includes(role)) : []),
      ...(now.flag && now.flag !== old.flag ? [`everyone while ${now.flag} is off`] : []),
      ...(now.needsBody && !old.needsBody ? ['a request with no body'] : []),
    ];
    return refused.map((callers) => `${route} now refuses ${callers}`);
  });
}
