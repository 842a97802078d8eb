import type { Trade } from '@/features/reference/trades/domain/trades';
import type { Language } from '@/platform/shared/language';

/** `English = Spanish`, model-written. */
export const inLanguage = (line: string, language: Language): string =>
  line.split(' = ')[language === 'en' ? 0 : 1] ?? '';

/** The busiest trades come first, and each trade's commonest work. */
export const TASKS: Record<Trade, string[]> = {
  'general-labor': [
    'Helper for a job site = Ayudante para una obra',
    'Dig a trench by hand = Escarbar una zanja a mano',
    'Unload materials = Descargar material',
  ],
  painting: [
    'Paint two bedrooms = Pintar dos recámaras',
    'Exterior painting = Pintura exterior',
    'Stain and varnish doors = Entintar y barnizar puertas',
    'Strip wallpaper = Quitar papel tapiz',
  ],
  plumbing: [
    'Replace a water heater = Cambiar un calentador de agua',
    'Fix a leaking faucet = Arreglar un grifo que gotea',
    'Clear a clogged drain = Destapar un drenaje',
    'Test a backflow valve = Probar una válvula de contraflujo',
  ],
  landscaping: [
    'Mow and edge the lawn = Cortar el pasto',
    'Spread mulch = Poner mantillo',
    'Repair sprinklers = Reparar aspersores',
  ],
  cleaning: [
    'Deep cleaning = Limpieza profunda',
    'Clean up after a remodel = Limpiar después de una remodelación',
    'Pressure washing = Lavado a presión',
  ],
  handyman: [
    'Small repairs = Arreglos pequeños',
    'Assemble furniture = Armar muebles',
    'Hang blinds and a mirror = Colgar persianas y un espejo',
  ],
  electrical: [
    'Add outlets = Agregar enchufes',
    'Upgrade the electrical panel = Cambiar el panel eléctrico',
    'Hang a chandelier = Colgar un candil',
  ],
  roofing: [
    'Replace shingles = Cambiar tejas',
    'Patch a flat roof = Parchar una azotea',
    'Reseal a skylight = Sellar un tragaluz',
  ],
  carpentry: [
    'Frame a wall = Armar una pared',
    'Install baseboards = Instalar zócalos',
    'Rebuild stairs = Reconstruir una escalera',
  ],
  drywall: ['Hang and tape drywall = Colgar y encintar tablaroca', 'Patch a ceiling = Resanar un plafón'],
  'moving-hauling': ['Load a moving truck = Cargar un camión de mudanza', 'Haul away junk = Llevarse basura'],
  hvac: ['Repair the air conditioner = Reparar el aire acondicionado', 'Replace a furnace = Cambiar un calefactor'],
  flooring: ['Lay vinyl plank = Poner piso de vinilo', 'Refinish hardwood = Pulir duela'],
  remodeling: ['Kitchen remodel = Remodelar una cocina', 'Finish a basement = Terminar un sótano'],
  'masonry-concrete': ['Pour a slab = Colar una losa', 'Tuckpoint a chimney = Rejuntar una chimenea'],
  tile: ['Tile a shower = Poner azulejo en una regadera', 'Install a backsplash = Instalar un salpicadero'],
  'fencing-decks': ['Build a fence = Construir una cerca', 'Repair a porch = Reparar un porche'],
  'tree-care': ['Prune an oak = Podar un roble', 'Grind a stump = Quitar un tocón'],
  'windows-doors': ['Replace windows = Cambiar ventanas', 'Fix a garage door = Arreglar una puerta de garaje'],
  'siding-gutters': ['Clean gutters = Limpiar canaletas', 'Replace siding = Cambiar revestimiento'],
  demolition: ['Demolish a shed = Demoler un cobertizo', 'Break up old concrete = Romper concreto viejo'],
  'appliance-repair': ['Fix a dryer = Arreglar una secadora', 'Install a dishwasher = Instalar un lavaplatos'],
  'pest-control': ['Treat for termites = Fumigar contra termitas', 'Remove a wasp nest = Quitar un avispero'],
  pool: ['Open the pool = Abrir la alberca', 'Replace a pool pump = Cambiar una bomba de piscina'],
  insulation: ['Insulate the attic = Aislar el ático'],
  welding: ['Weld a gate = Soldar un portón'],
  solar: ['Mount solar panels = Montar paneles solares'],
  other: ['Put up holiday lights = Poner luces navideñas'],
};

export const DETAILS = [
  'Materials are already on site. = El material ya está en el lugar.',
  'Bring your own tools. = Traiga su herramienta.',
  'We would like to start this week. = Queremos empezar esta semana.',
  'Experience matters more than speed. = Importa más la experiencia que la rapidez.',
  'There is parking in front of the house. = Hay estacionamiento frente a la casa.',
  'Please send photos of similar work. = Por favor mande fotos de trabajos parecidos.',
  'More work follows if this goes well. = Hay más trabajo si todo sale bien.',
  'The site must be left tidy each day. = Hay que dejar todo recogido cada día.',
  'It is a two-story building from the 1960s. = Es un edificio de dos plantas, de los años sesenta.',
  'Mornings are best, and Saturday is fine. = Mejor por la mañana, y puede ser en sábado.',
  'A friendly dog lives here. = Aquí vive un perro amistoso.',
  'The tenant will let you in. = El inquilino le abrirá.',
  'The permit has been issued. = Ya tenemos el permiso.',
  'Last month’s storm did some damage. = La tormenta del mes pasado causó daños.',
  'A bus stops two blocks away. = El autobús para a dos cuadras.',
  'Lunch is on us. = Nosotros ponemos el almuerzo.',
];

export const BIOS = [
  'I show up on time and clean up when I finish. = Llego a tiempo y limpio al terminar.',
  'I have my own truck and tools. = Tengo mi propia camioneta y herramienta.',
  'I learned the trade from my family. = Aprendí el oficio con mi familia.',
  'Small jobs and weekends are welcome. = Acepto trabajos pequeños y fines de semana.',
];

export const FIRST_NAMES: Record<Language, string[]> = {
  en: 'James Mary Robert Linda Darnell Aisha Kevin Mei Tom Priya Walter Grace Marcus Erin Sam Dana'.split(' '),
  es: 'José María Luis Ana Carlos Rosa Jesús Lucía Miguel Elena Andrés Carmen Ramón Sofía Óscar Inés'.split(' '),
};

export const LAST_NAMES: Record<Language, string[]> = {
  en: "Smith Johnson Brown Miller Davis Nguyen O'Brien Patel Kim Walker Kowalski Reed Hall Young Chen Baker".split(' '),
  es: 'García Hernández López Martínez Pérez Sánchez Ramírez Cruz Peña Flores Muñoz Ortiz Reyes Núñez Vega Ríos'.split(
    ' ',
  ),
};
