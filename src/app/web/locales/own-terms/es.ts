import type { en } from './en';

export const es: typeof en = {
  title: 'Sus condiciones',
  differs: 'La publicación no coincide con sus condiciones',
  yoursHold: 'Las suyas valen hasta que ambos acuerden cambiarlas. La publicación dice:',
  otherDescription: 'Descripción: la de esta página, que no es la acordada',
  otherDays: 'algunos días distintos',
  nextDay: (day) => `Próximo día de trabajo: ${day}`,
  record: 'Ver lo acordado',
};
