export { AllowanceNote, isUsedUp } from './allowance-note';
export { LockedFeature } from './locked-feature';
export { PlanLink } from './plan-link';
export { PlanSection } from './plan-section';
export { ProBadge } from './pro-badge';
export { useEntitled, useLimitsApply } from './use-entitled';
