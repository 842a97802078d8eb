import { z } from 'zod';

const visibility = z.enum(['public', 'connections', 'private']);

export const privacy = z.object({
  profile: visibility,
  email: visibility,
  phone: visibility,
  address: visibility,
  skills: visibility,
  hourlyRate: visibility,
  locationSharing: z.boolean(),
  discoverable: z.boolean(),
});
export type Privacy = z.output<typeof privacy>;

export const DEFAULT_PRIVACY: Privacy = {
  profile: 'public',
  email: 'connections',
  phone: 'connections',
  address: 'private',
  skills: 'public',
  hourlyRate: 'public',
  locationSharing: true,
  discoverable: true,
};
