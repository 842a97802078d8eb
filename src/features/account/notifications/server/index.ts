export { markReadAbout, withdrawAbout } from './about';
export type { Named, Notice } from './notice';
export { notify, PEOPLE_PER_STEP } from './notify';
