export { connect, disconnect, isConnection } from './connections';
export { getProfile } from './get-profile';
export { hasVisibleProfile, visibleProfiles } from './present-profile';
export { changeProfile, type Details, detailsOf, profileChanged } from './profile-rows';
export { trackRecordOf } from './track-record';
