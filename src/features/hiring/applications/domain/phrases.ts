/** One-tap sentences. They are stored by name, so each side reads them in its own language. */
export const PHRASES = [
  'experienced',
  'start-now',
  'own-tools',
  'own-transport',
  'references',
  'see-first',
  'bilingual',
  'little-english',
] as const;
export type Phrase = (typeof PHRASES)[number];
