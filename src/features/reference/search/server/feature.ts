import type { Feature } from '@/platform/server/feature';
import { routesFor } from '@/platform/server/http/routes';
import { searchContract } from '../domain/contract';
import { SEARCH } from '../domain/name';
import { suggestSearches, tradeOf } from './trade-terms';

const routes = routesFor(searchContract);

export const searchFeature: Feature = {
  name: SEARCH,
  routes: routes.router({
    suggest: routes.suggest.handler(({ context, input }) => ({ items: suggestSearches(input.text, context.language) })),
    trade: routes.trade.handler(({ input }) => ({ trade: tradeOf(input.text) })),
  }),
};
