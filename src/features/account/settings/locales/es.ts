import type { en } from './en';

export const es: typeof en = {
  title: 'Configuración',
  saved: 'La configuración se guarda automáticamente en su cuenta',
  sections: {
    appearance: 'Apariencia',
    language: 'Idioma',
    notifications: 'Notificaciones',
    account: 'Cuenta',
    privacy: 'Privacidad',
    security: 'Contraseña',
    data: 'Sus datos',
  },
  language: { title: 'Idioma', hint: 'Para la aplicación y para las notificaciones y los correos que le enviamos.' },
  account: {
    title: 'Cuenta',
    email: 'Correo',
    userType: 'Tipo de usuario',
    memberSince: 'Miembro desde',
    missing: 'N/D',
  },
};
