export { Correction } from './correction';
export { tradeQuery } from './queries';
export { TermSearch } from './term-search';
export { TradeTermList } from './trade-term-list';
