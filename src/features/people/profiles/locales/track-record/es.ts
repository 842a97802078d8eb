import { counted } from '@/platform/shared/language';
import type { en } from './en';

export const es: typeof en = {
  reviews: (count) => counted(count, 'reseña', 'reseñas'),
  stars: (rating) => `Calificación de ${rating} sobre 5`,
  completed: (count) => counted(count, 'trabajo terminado', 'trabajos terminados'),
  noWork: 'Aún sin trabajos terminados aquí',
  paid: (paid, all) => `Pagó lo acordado en ${paid} de ${counted(all, 'trabajo', 'trabajos')}`,
  noPay: 'Aún sin historial de pagos aquí',
  replies: (percent) => `Responde al ${percent}% de las solicitudes`,
  unanswered: (count) => `Dejó horas o pagos sin responder en ${counted(count, 'trabajo', 'trabajos')}`,
};
