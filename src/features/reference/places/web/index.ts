export { AreaMap } from './area-map';
export { PlaceField, RadiusField } from './place-field';
export { mapSourceQuery, placesQuery } from './queries';
export { ZipField } from './zip-field';
