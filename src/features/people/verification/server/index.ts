export { verificationDecided } from './decide';
