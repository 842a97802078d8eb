export const SPOKEN_LANGUAGES = ['en', 'es', 'pt', 'zh', 'vi', 'pl', 'ht', 'ru', 'ko', 'tl', 'ar', 'fr'] as const;
export type SpokenLanguage = (typeof SPOKEN_LANGUAGES)[number];

export const MAX_ZONES = 3;
export const ZONE_MILES = { min: 5, max: 100 };
export const VIEWS_KEPT_DAYS = 30;

/** Of weekly hours, such as a morning and an evening. */
export const MAX_SPANS_A_DAY = 3;
