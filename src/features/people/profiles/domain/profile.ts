import { z } from 'zod';
import { accountChanges, CONTACT_METHODS, person } from '@/features/account/accounts/domain/contract';
import { TRADES } from '@/features/reference/trades/domain/trades';
import { WEEKDAYS } from '@/platform/shared/days';
import { ruleMessage } from '@/platform/shared/field-messages';
import { cents, day, moment, optionalText, timeOfDay } from '@/platform/shared/schemas';
import { profilesText } from '../locales';

import { MAX_SPANS_A_DAY, SPOKEN_LANGUAGES, ZONE_MILES } from './choices';
import { trackRecord } from './track-record';

const skills = z
  .array(z.string().trim().min(1))
  .max(20)
  .refine(
    (all) => all.every((skill) => skill.length <= 40),
    ruleMessage(profilesText, (t) => t.problems.longSkill),
  );

export const profileChanges = accountChanges
  .pick({ firstName: true, lastName: true, phone: true, preferredContactMethod: true, postalCode: true, trades: true })
  .extend({
    bio: optionalText(2000),
    skills,
    years: z.int().min(0).max(70).nullable(),
    hourlyRateCents: cents.nullable(),
    languages: z.array(z.enum(SPOKEN_LANGUAGES)).max(SPOKEN_LANGUAGES.length),
    businessName: optionalText(120),
    licenseNumber: optionalText(60),
  })
  .partial();
export type ProfileChanges = z.output<typeof profileChanges>;

const hours = z
  .object({ day: z.enum(WEEKDAYS), from: timeOfDay, to: timeOfDay })
  .refine(({ from, to }) => from !== to, {
    path: ['to'],
    error: ruleMessage(profilesText, (t) => t.problems.hours),
  });

const calendar = z.object({
  weeklyHours: z.array(hours).max(WEEKDAYS.length * MAX_SPANS_A_DAY),
  daysOff: z.array(day).max(366),
});

export const availability = calendar.extend({ isAvailable: z.boolean() });
export type Availability = z.output<typeof availability>;

export const zoneInput = z.object({
  lat: z.number().min(-90).max(90),
  lng: z.number().min(-180).max(180),
  miles: z.int().min(ZONE_MILES.min).max(ZONE_MILES.max),
});
export type ZoneInput = z.output<typeof zoneInput>;

/** `place` is the nearest town, such as "Joliet, IL". */
export const zone = zoneInput.extend({ place: z.string() });
export type Zone = z.output<typeof zone>;

/** What a list shows of a person. A part that the reader may not see is left out; one never filled in is null. */
export const profileCard = person.extend({
  businessName: z.string().nullable(),
  bio: z.string().nullable(),
  languages: z.array(z.enum(SPOKEN_LANGUAGES)),
  trades: z.array(z.enum(TRADES)).optional(),
  skills: z.array(z.string()).optional(),
  years: z.number().nullable().optional(),
  hourlyRateCents: z.number().nullable().optional(),
  city: z.string().nullable().optional(),
  state: z.string().nullable().optional(),
  distanceMiles: z.number().optional(),
  isAvailable: z.boolean(),
  isPro: z.boolean(),
  ...trackRecord.shape,
});
export type ProfileCard = z.output<typeof profileCard>;

export const profile = profileCard.extend({
  email: z.string().optional(),
  phone: z.string().nullable().optional(),
  postalCode: z.string().nullable().optional(),
  preferredContactMethod: z.enum(CONTACT_METHODS),
  licenseNumber: z.string().nullable(),
  /** Present while a worker's calendar is in force. */
  calendar: calendar.optional(),
  relation: z.enum(['stranger', 'connection', 'owner', 'admin']),
  createdAt: moment,
});
export type Profile = z.output<typeof profile>;
