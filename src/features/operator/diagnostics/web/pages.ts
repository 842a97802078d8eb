export { CachePage } from './cache-page';
export { CacheTestPage } from './cache-test-page';
export { EnvironmentPage } from './environment-page';
export { ErrorsPage } from './errors-page';
export { MapPage } from './map-page';
