export { findOwnRecord, lockOwnRecord, lockRecord, userIdOf } from './record-rows';
