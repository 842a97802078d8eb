export const MAX_MESSAGE_LENGTH = 4000;
export const MAX_MESSAGE_PHOTOS = 6;
export const DIRECT_STARTS_PER_DAY = 50;
