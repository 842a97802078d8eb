export { agreementTexts } from './agreement-texts';
export { checkCompliance } from './check-compliance';
export { migrateUser } from './migrate-user';
export { forgetConsentsOf, resolveComplianceAlerts } from './upkeep';
