import type { en } from './en';

export const es: typeof en = {
  workerProfiles: 'Los perfiles de trabajadores están desactivados en este sitio.',
  messaging: 'Los mensajes están desactivados en este sitio.',
  jobPosting: 'En este sitio no se pueden publicar trabajos por ahora.',
};
