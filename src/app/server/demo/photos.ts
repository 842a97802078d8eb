import { type Folder, homeOf } from '@/features/account/files/domain/paths';
import { recordFile, stageFile } from '@/features/account/files/server';
import { JOBS } from '@/features/hiring/jobs/domain/name';
import { PROFILES } from '@/features/people/profiles/domain/name';
import { VERIFICATION } from '@/features/people/verification/domain/name';
import { newId } from '@/platform/server/ids';
import type { Drawing } from './drawings';
import type { SampleJobs } from './jobs';
import type { Cast } from './people';
import type { Stage } from './stage';

const JOB_PHOTOS: [keyof SampleJobs, keyof Cast, ...Drawing[]][] = [
  ['heater', 'homeowner', ['heater', '#eef0f2']],
  ['fence', 'homeowner', ['fence', '#b9834f'], ['fence', '#9a8f80']],
  ['roof', 'contractor', ['roof', '#6b6f75']],
  ['azulejo', 'elena', ['tile', '#e0c9a0']],
];

const PORTFOLIOS: [keyof Cast, ...[caption: string, Drawing][]][] = [
  [
    'worker',
    ['Bedroom in sage, two coats', ['room', '#a9bfa0']],
    ['Subway tile behind a new sink', ['tile', '#7fb2c4']],
    ['Living room, after patching the drywall', ['room', '#e3b98f']],
  ],
  ['andre', ['Tear-off and new shingles', ['roof', '#4f5b66']], ['Cedar fence, half way', ['fence', '#c98f56']]],
  ['contractor', ['Re-roof in two days', ['roof', '#7a4a3a']], ['Hall bathroom', ['tile', '#3f6f63']]],
];

export async function upload({ scope }: Stage, ownerId: string, folder: Folder, drawing: Drawing): Promise<string> {
  const { draw } = await import('./drawings');
  const arrival = { ownerId, path: `${homeOf(ownerId)}${folder}/${newId()}`, given: {} };
  return (await recordFile(scope, await stageFile(scope, arrival, await draw(drawing)))).path;
}

export async function seedPhotos(stage: Stage, cast: Cast, jobs: SampleJobs): Promise<void> {
  for (const [job, poster, ...drawings] of JOB_PHOTOS) {
    const photos: string[] = [];
    for (const drawing of drawings) photos.push(await upload(stage, cast[poster], 'photos', drawing));
    await stage.as(cast[poster], 0).use(JOBS).edit({ id: jobs[job], photos });
  }
  for (const [owner, ...pieces] of PORTFOLIOS) {
    const photos: { path: string; caption: string }[] = [];
    for (const [caption, drawing] of pieces)
      photos.push({ caption, path: await upload(stage, cast[owner], 'photos', drawing) });
    await stage.as(cast[owner], 0).use(PROFILES).setPortfolio({ photos });
  }
}

const CHECKS = [
  ['worker', 'id', 'approved'],
  ['worker', 'insurance', 'waiting'],
  ['kim', 'id', 'approved'],
  ['kim', 'license', 'approved'],
  ['contractor', 'license', 'approved'],
  ['contractor', 'insurance', 'approved'],
  ['jose', 'id', 'waiting'],
] as const;

export async function seedVerification(stage: Stage, cast: Cast): Promise<void> {
  for (const [who, kind, outcome] of CHECKS) {
    const documents = [await upload(stage, cast[who], 'documents', ['paper', '#1e549f'])];
    const { checks } = await stage.as(cast[who], 1.5).use(VERIFICATION).submit({ kind, documents });
    const id = checks.find((check) => check.kind === kind)?.id;
    if (id && outcome === 'approved') await stage.as(cast.admin, 1).use(VERIFICATION).approve({ id });
  }
}
