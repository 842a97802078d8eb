export { AgreementsForm } from './agreements-form';
export { agreementsQuery, complianceQuery } from './queries';
