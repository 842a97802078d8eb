import type { Feature } from '@/platform/server/feature';
import { routesFor } from '@/platform/server/http/routes';
import { ok } from '@/platform/shared/schemas';
import { safetyContract } from '../domain/contract';
import { blockPerson, listBlocks, unblockPerson } from './blocks';
import { fileReport, type Reportables } from './reports';

const routes = routesFor(safetyContract);

export function safetyFeature(reportables: Reportables): Feature {
  return {
    name: 'safety',
    routes: routes.router({
      blocks: routes.blocks.handler(({ context, input }) => listBlocks(context, input)),
      block: routes.block.handler(({ context, input }) => blockPerson(context, input.id).then(ok)),
      unblock: routes.unblock.handler(({ context, input }) => unblockPerson(context, input.id).then(ok)),
      report: routes.report.handler(async ({ context, input }) => ({
        id: await fileReport(context, reportables, input),
      })),
    }),
  };
}
