import type { en } from './en';

export const es: typeof en = {
  title: 'Notificaciones',
  filters: { all: 'Todas', unread: 'Sin leer', read: 'Leídas' },
  markRead: 'Marcar como leída',
  markAllRead: 'Marcar todas como leídas',
  empty: 'No hay notificaciones',
  emptyHint: 'Cuando alguien envíe una solicitud, responda o contrate, lo verá aquí.',
  loading: 'Cargando...',
  viewAll: 'Ver todas',
  updates: 'Novedades',
  more: (count) => `Ver ${count} más`,
  view: 'Ver',
  unread: 'Sin leer',
  loadFailed: 'No se pudieron cargar las notificaciones',
};
