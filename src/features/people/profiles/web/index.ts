export { ProfileCard } from './profile-card';
export { ProfileLink } from './profile-link';
export { profilesApi } from './queries';
export { PayRecord, TrackRecordLine } from './track-record';
