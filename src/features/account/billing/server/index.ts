export {
  allowanceUsed,
  entitledInSql,
  freeLimit,
  isEntitled,
  limitsApply,
  listedAsProInSql,
  requireEntitlement,
} from './entitlements';
export { grantPro } from './grant-pro';
export { isReadyToCharge } from './prices';
export { startTrial } from './start-trial';
export { forgetSubscriptions, stopBilling } from './stop-billing';
export { syncSubscriptions } from './sync-subscriptions';
