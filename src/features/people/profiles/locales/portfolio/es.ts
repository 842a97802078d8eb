import type { en } from './en';

export const es: typeof en = {
  title: 'Fotos de trabajos',
  empty: 'Muestre su trabajo',
  emptyHint: 'Con unas fotos de trabajos terminados, quien contrata puede ver lo que usted sabe hacer.',
  add: 'Agregar fotos',
  edit: 'Editar',
  editTitle: 'Editar fotos de trabajos',
  photos: 'Fotos de su trabajo',
  photosHint: 'Hasta 24. Las ve quien pueda ver su perfil. Quitamos los datos de ubicación.',
  caption: (position) => `Descripción de la foto ${position}`,
  captionExample: '¿Qué hizo aquí?',
  save: 'Guardar fotos',
  saved: 'Fotos guardadas',
};
