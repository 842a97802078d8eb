import type { en } from './en';

export const es: typeof en = {
  suggestions: 'Sugerencias',
  showing: 'Mostrando resultados de',
  insteadOf: (typed) => `No se encontró “${typed}”.`,
  terms: 'Palabras del oficio en este trabajo, en español',
};
