export { TRADE_ICONS, TradeIcon } from './trade-icon';
export { useTradeOptions } from './use-trade-options';
