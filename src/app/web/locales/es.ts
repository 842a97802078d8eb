import type { en } from './en';

export const es: typeof en = {
  skip: 'Ir al contenido',
  login: 'Entrar',
  openApp: 'Inicio',
  terms: 'Términos',
  privacy: 'Privacidad',
  demo: 'Demo: las personas y los trabajos son de muestra.',
  demoInbox: 'Buzón de correo',
  nav: {
    label: 'Principal',
    jobs: 'Trabajos',
    myApps: 'Solicitudes',
    myPosts: 'Publicados',
    workers: 'Trabajadores',
    clients: 'Clientes',
    team: 'Equipo',
    analytics: 'Análisis',
    saved: 'Guardados',
  },
  menu: {
    label: 'Menú de usuario',
    profile: 'Su perfil',
    records: 'Registros de trabajo',
    admin: 'Administración',
    settings: 'Configuración',
    notifications: 'Alertas y notificaciones',
    hasUnread: 'Tiene notificaciones sin leer',
    theme: 'Tema',
    themes: { light: 'Claro', dark: 'Oscuro', system: 'Sistema' },
    language: 'Idioma',
  },
};
