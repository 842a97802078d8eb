export {
  balanceOverRecords,
  costOfHires,
  countHires,
  laborByMonth,
  lastHiredAt,
  type MonthOfLabor,
  workForHirers,
} from './figures';
export { findOwnRecord, lockOwnRecord, lockRecord, userIdOf } from './record-rows';
export { workDaysChanged } from './refresh-record';
