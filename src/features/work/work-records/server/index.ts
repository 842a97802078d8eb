export { findOwnRecord, lockOwnRecord, lockRecord, userIdOf } from './record-rows';
export { workDaysChanged } from './refresh-record';
