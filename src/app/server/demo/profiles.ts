import { INVITATIONS } from '@/features/hiring/invitations/domain/name';
import { SAVED } from '@/features/hiring/saved/domain/name';
import { PROFILES } from '@/features/people/profiles/domain/name';
import type { ProfileChanges } from '@/features/people/profiles/domain/profile';
import type { SampleJobs } from './jobs';
import type { Cast } from './people';
import type { Stage } from './stage';

const SAMPLE_PROFILES: Partial<Record<keyof Cast, ProfileChanges>> = {
  worker: {
    bio: 'Interior painting and drywall repair, mostly in older bungalows and two-flats. I cover floors, move the furniture back and leave the place swept.',
    skills: ['Cabinet refinishing', 'Skim coating', 'Plaster repair', 'Backsplashes'],
    years: 8,
    hourlyRateCents: 2800,
    languages: ['en', 'es'],
  },
  jose: {
    bio: 'Plomería de casa: calentadores, fugas y drenajes. Tengo camioneta y herramienta propia, y trabajo los sábados.',
    skills: ['Calentadores', 'Tubería de cobre', 'Drenajes'],
    years: 14,
    hourlyRateCents: 4200,
    languages: ['es'],
    preferredContactMethod: 'phone',
  },
  andre: {
    bio: 'Ten seasons on shingle crews, and porches in the winter. I bring my own harness.',
    skills: ['Tear-offs', 'Flashing', 'Porch repair'],
    years: 10,
    hourlyRateCents: 3200,
    languages: ['en'],
  },
  lucia: {
    bio: 'Limpieza profunda y de mudanza. También pinto interiores.',
    skills: ['Limpieza de mudanza', 'Limpieza después de obra'],
    years: 6,
    hourlyRateCents: 2400,
    languages: ['es', 'en'],
    preferredContactMethod: 'text',
  },
  tomas: { skills: ['Banquetas', 'Ladrillo'], years: 3, hourlyRateCents: 2500, languages: ['es'] },
  kim: {
    bio: 'Furnaces, panels and small plumbing jobs on the Northwest Side.',
    skills: ['Furnace repair', 'Ceiling fans', 'Water heaters'],
    years: 17,
    hourlyRateCents: 5500,
    languages: ['en', 'pl'],
  },
  contractor: {
    businessName: 'Kowalski & Sons Exteriors (sample)',
    licenseNumber: 'SAMPLE-0001',
    bio: 'A family crew doing roofs, siding and fences on the Southwest Side. We pay every Friday.',
    trades: ['roofing', 'siding-gutters', 'fencing-decks'],
    years: 22,
    languages: ['en', 'pl'],
  },
  elena: {
    businessName: 'Montoya Remodelación (ejemplo)',
    bio: 'Cocinas y baños completos, desde la demolición hasta el azulejo.',
    trades: ['remodeling', 'tile', 'drywall'],
    years: 11,
    languages: ['es', 'en'],
  },
};

const JOLIET = { lat: 41.53, lng: -88.08 };
const PILSEN = { lat: 41.85, lng: -87.66 };

/** Profiles, a calendar, zones, views, saved lists and invitations. */
export async function seedProfiles({ as, day }: Stage, cast: Cast, jobs: SampleJobs): Promise<void> {
  for (const [key, profile] of Object.entries(SAMPLE_PROFILES))
    await as(cast[key as keyof Cast], 1)
      .use(PROFILES)
      .edit(profile);

  const marisol = as(cast.worker, 1);
  await marisol.use(PROFILES).setAvailability({
    weeklyHours: (['mon', 'tue', 'wed', 'thu', 'fri', 'sat'] as const).map((weekday) => ({
      day: weekday,
      from: '07:30',
      to: weekday === 'sat' ? '13:00' : '17:00',
    })),
    daysOff: [day(9), day(10), day(11)],
  });
  await marisol.use(PROFILES).setZones({
    zones: [
      { ...PILSEN, miles: 15 },
      { ...JOLIET, miles: 10 },
    ],
  });
  await as(cast.andre, 0.5).use(PROFILES).setAvailability({ isAvailable: false });

  for (const id of [jobs.moving, jobs.floor]) await marisol.use(SAVED).saveJob({ id });
  for (const id of [cast.worker, cast.jose]) await as(cast.homeowner, 1).use(SAVED).saveWorker({ id });
  await as(cast.contractor, 1).use(SAVED).saveWorker({ id: cast.tomas });
  await as(cast.carmen, 0.01).use(INVITATIONS).invite({ id: jobs.cocina, workerId: cast.worker });
  await as(cast.contractor, 0.3).use(INVITATIONS).invite({ id: jobs.drywall, workerId: cast.lucia });

  for (const [daysAgo, viewer] of [cast.homeowner, cast.elena, cast.priya].entries()) {
    await as(viewer, daysAgo).use(PROFILES).worker({ id: cast.worker });
  }
}
