export { directoryQuery } from './queries';
