export { takeUpInvitation } from './answer-invitation';
export type { ApplicantStanding } from './invite';
export { invite } from './invite';
