import { router } from '@/app/server/features';
import { proceduresIn } from '../../harness/operations';

/** Who may call each route under /api/v1, which its OpenAPI document does not say. */
export function currentAccess() {
  return Object.fromEntries(
    proceduresIn(router).map(({ route, meta: { access, roles, flag, needsBody } }) => [
      `${route.method} ${route.path}`,
      { access, roles, flag, needsBody },
    ]),
  );
}
