export { isInBoxAround, milesFrom } from './distance';
export { localityOf, nearestTown, resolveLocation } from './gazetteer';
