import type { en } from './en';

export const es: typeof en = {
  title: 'No tiene conexión',
  lead: 'No se puede conectar con Trabajos en este momento.',
  tryAgain: 'Intentar de nuevo',
  seeHires: 'Ver su trabajo actual',
  hires: 'Su trabajo actual',
  keptAt: (when) => `Actualizado: ${when}`,
  noHires: 'No tiene trabajos en curso.',
  noAddress: 'Aún no hay dirección',
  updateReady: 'Hay una versión nueva',
  update: 'Actualizar',
};
