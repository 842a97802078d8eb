export { EmailField, PasswordField } from './credential-fields';
export { PersonLine } from './person-line';
export { securityQuery } from './security-api';
export { accountsApi, forgetAccount, sessionQuery, signUp, startAfresh } from './session';
export { useFlag } from './use-flag';
export { useMe } from './use-me';
export { usePreferences } from './use-preferences';
