export { BlockedPeople } from './blocked-people';
export { safetyApi } from './queries';
export { SafetyMenu } from './safety-menu';
