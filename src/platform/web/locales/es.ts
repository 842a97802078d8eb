import type { en } from './en';

export const es: typeof en = {
  close: 'Cerrar',
  cancel: 'Cancelar',
  back: 'Volver',
  home: 'Ir al inicio',
  dismiss: 'Descartar',
  tryAgain: 'Intentar de nuevo',
  boundaryRetry: 'Intentar de nuevo',
  somethingWrong: 'Algo salió mal',
  loading: 'Cargando...',
  removeFilter: (filter) => `Quitar el filtro ${filter}`,
  unread: (count) => `${count} sin leer`,
  partMissing: 'Esta parte no cargó. Revise su conexión.',
  showMore: 'Ver más',
  copy: 'Copiar',
  sendLink: 'Enviar el enlace',
  copied: 'Copiado',
  copyByHand: 'Ya está seleccionado. Mantenga presionado para copiarlo.',
  optional: 'opcional',
  alreadySent: 'Un intento anterior sí se envió. Envíe de nuevo solo si quiere otro más.',
  otherLanguage: 'English',
};
