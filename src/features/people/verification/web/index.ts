export { verificationApi } from './queries';
export { VerifiedBadges } from './verified-badges';
