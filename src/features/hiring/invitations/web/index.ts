export { InvitationCallout, useOwnInvitation } from './received';
