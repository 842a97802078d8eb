import type { en } from './en';

export const es: typeof en = {
  zip: 'Código postal',
  zipFormat: 'Escriba un código postal de 5 dígitos',
  unknownZip: (zip) => `No conocemos el código postal ${zip}`,
  unknownPlace: (text) => `No encontramos “${text}”. Pruebe con un código postal, o con ciudad y estado`,
  severalPlaces: (examples) => `Hay varios lugares con ese nombre. Agregue el estado, por ejemplo ${examples}`,
  whichPlace: '¿A cuál se refiere?',
  place: 'Código postal o ciudad',
  anywhere: 'En cualquier lugar',
  distance: 'Distancia',
  around: (place, miles) => `${place} · ${miles} mi`,
  within: (miles) => `Hasta ${miles} millas`,
  milesAway: (miles) => (miles < 1 ? 'A menos de 1 mi' : `A ${Math.round(miles).toLocaleString('en-US')} mi`),
  zoomIn: 'Acercar',
  zoomOut: 'Alejar',
};
