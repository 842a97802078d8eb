import { type AnyContractRouter, minifyContractRouter } from '@orpc/contract';
import { tsImport } from 'tsx/esm/api';
import type { Plugin } from 'vite';

const ID = 'virtual:api-routes';

/** Gives the browser each route's method and path without its schemas, so that zod loads only with forms. */
export function apiRoutes(): Plugin {
  return {
    name: 'api-routes',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return;
      const { router }: { router: AnyContractRouter } = await tsImport(
        '../../src/app/server/features.ts',
        import.meta.url,
      );
      const withoutProse = (key: string, value: unknown): unknown => {
        if (key === 'meta') return {};
        return key === 'summary' && typeof value === 'string' ? undefined : value;
      };
      return `export default ${JSON.stringify(minifyContractRouter(router), withoutProse)}`;
    },
  };
}
