import { z } from 'zod';
import { ruleMessage } from '@/platform/shared/field-messages';
import { placesText } from '../locales';

export const ZIP_PATTERN = /^\d{5}(?:[- ]?\d{4})?$/;

const message = ruleMessage(placesText, (t) => t.zipFormat);

/** Text and never a number, so that `08904` keeps its zero. The last four digits of a ZIP+4 are dropped. */
export const postalCode = z
  .string(message)
  .trim()
  .regex(ZIP_PATTERN, message)
  .transform((zip) => zip.slice(0, 5));
