import { APPLICATIONS } from '@/features/hiring/applications/domain/name';
import { JOBS } from '@/features/hiring/jobs/domain/name';
import { ANALYTICS } from '@/features/work/analytics/domain/name';
import { CLIENTS } from '@/features/work/clients/domain/name';
import { PROJECTS } from '@/features/work/projects/domain/name';
import { SCHEDULE } from '@/features/work/schedule/domain/name';
import { TEAMS } from '@/features/work/teams/domain/name';
import { DAY_MS } from '@/platform/shared/dates';
import type { SampleJobs } from './jobs';
import type { Cast } from './people';
import { type Stage, stageOn } from './stage';

/** A team, clients, projects, visits and views, around the work that is already there. */
export async function seedTools({ scope }: Stage, cast: Cast, jobs: SampleJobs): Promise<void> {
  const stage = stageOn({ ...scope, services: { ...scope.services, mailer: null } });
  await seedTeam(stage, cast);
  await seedClients(stage, cast);
  await seedProjects(stage, cast);
  await seedVisits(stage, cast, jobs);
  for (const poster of [cast.contractor, cast.homeowner]) await seedViews(stage, cast, poster);
}

async function seedTeam({ as }: Stage, cast: Cast): Promise<void> {
  for (const [member, role, daysAgo] of [
    ['andre', 'lead', 160],
    ['worker', 'member', 125],
    ['tomas', 'member', 95],
  ] as const) {
    const { link } = await as(cast.contractor, daysAgo).use(TEAMS).invite({ role });
    const token = new URL(link).searchParams.get('invitation') ?? '';
    await as(cast[member], daysAgo - 1)
      .use(TEAMS)
      .accept({ token });
  }
  await as(cast.contractor, 2).use(TEAMS).invite({ email: 'lucia@demo.example' });
}

async function seedClients({ as, day }: Stage, cast: Cast): Promise<void> {
  const clients = as(cast.worker, 110).use(CLIENTS);
  const { id } = await clients.add({ name: 'Doña Inés (sample)', phone: '312 555 0190', address: '118 Sample Street' });
  await clients.setNotes({ id, notes: 'Side gate. Wants the porch done in spring, in the same gray.' });
  await clients.addWork({ id, title: 'Paint the kitchen', date: day(-110), earnedCents: 48_000, paidCents: 48_000 });
  await clients.addWork({ id, title: 'Regrout the shower', date: day(-19), earnedCents: 22_000, paidCents: 15_000 });

  const [late] = (await clients.list({ query: 'Walt' })).items;
  if (late)
    await clients.setNotes({ id: late.id, notes: 'Called twice about the $76. Ask for half up front next time.' });
}

type SampleTask = [title: string, fromToday: number, isDone?: boolean];
type SampleProject = [owner: keyof Cast, name: string, dollars: number, jobTitles: RegExp, tasks: SampleTask[]];

const SAMPLE_PROJECTS: SampleProject[] = [
  ['contractor', 'Bungalow siding and trim', 1200, /Siding|soffits/, [['Final walk with the owner', -55, true]]],
  [
    'contractor',
    'Two-flat rehab',
    6500,
    /two-flat|basement/,
    [
      ['Pull the roofing permit', -28, true],
      ['Order board and mud', -1],
      ['Book the city inspection', 6],
    ],
  ],
  [
    'homeowner',
    'House refresh',
    6000,
    /Paint|Rebuild|Clean/,
    [
      ['Choose the bedroom colors', -5, true],
      ['Ask the neighbor about the fence line', 2],
    ],
  ],
];

async function seedProjects({ as, day }: Stage, cast: Cast): Promise<void> {
  for (const [owner, name, dollars, jobTitles, tasks] of SAMPLE_PROJECTS) {
    const [projects, jobs] = [as(cast[owner], 0).use(PROJECTS), as(cast[owner], 0).use(JOBS)];
    const { id } = await projects.add({ name, budgetCents: dollars * 100 });
    for (const job of (await jobs.mine({})).items.filter(({ title }) => jobTitles.test(title))) {
      await projects.addJob({ id, jobId: job.id });
    }
    for (const [title, fromToday, isDone] of tasks) {
      const added = (await projects.addTask({ id, title, dueOn: day(fromToday) })).tasks.find(
        (task) => task.title === title,
      );
      if (added && isDone) await projects.editTask({ id, taskId: added.id, isDone });
    }
  }
}

async function seedVisits({ as, day }: Stage, cast: Cast, jobs: SampleJobs): Promise<void> {
  const visits = [
    { job: jobs.fence, from: cast.contractor, acceptedBy: cast.homeowner, date: day(2), time: '16:00' },
    { job: jobs.fence, from: cast.andre, date: day(3), time: '10:00', note: 'I would like to check the posts first.' },
    // At an hour when she is painting doors, so that the warning shows.
    { job: jobs.drywall, from: cast.contractor, applicant: cast.worker, date: day(1), time: '15:00' },
  ];
  for (const { job, from, applicant = from, acceptedBy, ...slot } of visits) {
    const [application] = (await as(applicant, 0).use(APPLICATIONS).forJob({ id: job })).items;
    if (!application) continue;
    const { id } = await as(from, 0.2)
      .use(SCHEDULE)
      .propose({ ...slot, id: application.id });
    if (acceptedBy) await as(acceptedBy, 0.1).use(SCHEDULE).accept({ id });
  }
}

/** Most come on a job's first day, and fewer on each day after. */
async function seedViews({ as, scope }: Stage, cast: Cast, poster: string): Promise<void> {
  const readers = [cast.worker, cast.andre, cast.tomas, cast.jose, cast.lucia, cast.kim];
  for (const { id, title, createdAt } of (await as(poster, 0).use(JOBS).mine({})).items) {
    const postedDaysAgo = (scope.now.getTime() - Date.parse(createdAt)) / DAY_MS;
    for (let later = 0; later < Math.min(postedDaysAgo, 3); later++) {
      for (const reader of readers.slice((title.length % 2) + later * 2)) {
        await as(reader, postedDaysAgo - later)
          .use(ANALYTICS)
          .countView({ id });
      }
    }
  }
}
