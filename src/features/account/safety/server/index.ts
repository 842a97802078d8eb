export { personBlocked } from './blocks';
export { isWithinReach, outOfReach, requireWithinReach } from './reach';
export { type Removal, type RemovedContent, removedByAdmin } from './removals';
export type { Reportable } from './reports';
