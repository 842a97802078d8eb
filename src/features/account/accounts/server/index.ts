export { issueLink } from './account-links';
export { signOutEverywhere } from './devices';
export { accountDeleted, emptyAccount } from './empty-account';
export { flagsOf, requireFlag } from './flags';
export { getMe } from './get-me';
export { actorColumns, identify, stillSignedIn } from './identify';
export { confirmOwner } from './passwords';
export {
  getUser,
  lockUser,
  type PersonRow,
  personColumns,
  personColumnsOf,
  todayOf,
  toPerson,
  userWithEmail,
} from './people';
export { ownedBy, rowsNaming, rowsUnder } from './personal-data';
export { newDeviceSeen, passwordChanged } from './security-alerts';
export { changeUser, storedPhone, updateAccount, userChanged } from './update-account';
