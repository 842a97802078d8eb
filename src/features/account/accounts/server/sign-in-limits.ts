import type { Limit } from '@/platform/server/rate-limits';

// A crew signs up from one job-site hotspot, so the limits by address are loose and the one by account is tight.
export const SIGN_UPS: Limit = { name: 'sign-ups', requests: 60, seconds: 600 };
export const SIGN_INS: Limit = { name: 'sign-ins', requests: 120, seconds: 600 };
export const GUESSES: Limit = { name: 'guesses', requests: 15, seconds: 600 };
