import { counted } from '@/platform/shared/language';
import type { en } from './en';

export const es: typeof en = {
  title: 'Reseñas',
  empty: 'Aún no hay reseñas. Solo puede escribir una quien compartió un registro de trabajo.',
  count: (count) => counted(count, 'reseña', 'reseñas'),
  stars: (count) => counted(count, 'estrella', 'estrellas'),
  share: (stars, count) => `${stars}: ${counted(count, 'reseña', 'reseñas')}`,
  about: { worker: 'Cliente', hirer: 'Hizo el trabajo' },
  write: {
    title: (name) => `¿Cómo le fue con ${name}?`,
    blind: 'Ninguno ve la reseña del otro hasta que estén las dos o pasen 14 días.',
    theyWrote: (name, date) =>
      `${name} ya le dejó una reseña. Escriba la suya antes del ${date} y podrá leerla enseguida.`,
    rating: 'Calificación',
    verdicts: ['Muy mal', 'Mal', 'Regular', 'Bien', 'Excelente'],
    text: 'Su reseña',
    hints: {
      worker: '¿Llegó a tiempo e hizo buen trabajo? Su reseña es pública y no se puede editar.',
      hirer: '¿El trabajo era como se describió y le pagaron a tiempo? Su reseña es pública y no se puede editar.',
    },
    send: 'Enviar reseña',
    sent: 'Reseña enviada',
  },
  hidden: (name, date) => `Solo usted la ve hasta que ${name} escriba su reseña, o hasta el ${date}.`,
  reply: {
    action: 'Responder',
    title: (name) => `Responder a ${name}`,
    lead: 'Puede responder una sola vez. Su respuesta es pública y no se puede editar.',
    text: 'Su respuesta',
    send: 'Enviar respuesta',
    from: (name) => `Respuesta de ${name}`,
  },
  problems: { rating: 'Elija de 1 a 5 estrellas', text: 'Escriba unas palabras' },
  refusals: {
    'not-ended': 'Podrá escribir una reseña cuando el trabajo acabe.',
    'no-work': 'No se anotó ni se terminó ningún trabajo, así que no hay nada que calificar.',
    'already-reviewed': 'Usted ya dejó una reseña de este trabajo.',
    'too-late': 'Ya pasaron los 14 días y la otra reseña es pública. Puede responderla.',
    'already-replied': 'Usted ya respondió a esta reseña.',
  },
  notices: {
    written: (name) =>
      `${name} le dejó una reseña. Tiene 14 días para escribir la suya, y entonces se mostrarán las dos.`,
    revealed: (name) => `Ya puede leer la reseña de ${name}`,
    replied: (name) => `${name} respondió a su reseña`,
  },
  things: {
    review: 'la reseña',
  },
};
