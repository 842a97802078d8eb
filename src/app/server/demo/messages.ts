import type { MessageInput } from '@/features/hiring/messaging/domain/contract';
import { MESSAGING } from '@/features/hiring/messaging/domain/name';
import type { SampleJobs } from './jobs';
import type { Cast } from './people';
import { upload } from './photos';
import type { Stage } from './stage';

type Line = [from: keyof Cast, daysAgo: number, content: MessageInput];

/** Conversations on applications and one from a profile. The last message of each is still unread. */
export async function seedMessages(stage: Stage, cast: Cast, jobs: SampleJobs): Promise<void> {
  async function talk(about: 'job' | 'profile', subjectId: string, lines: [Line, ...Line[]]): Promise<void> {
    const [[starter, startedDaysAgo]] = lines;
    const { id } = await stage.as(cast[starter], startedDaysAgo).use(MESSAGING).open({ about, id: subjectId });
    for (const [from, daysAgo, content] of lines) {
      const messaging = stage.as(cast[from], daysAgo).use(MESSAGING);
      await messaging.markRead({ id });
      await messaging.send({ ...content, id });
    }
  }

  const wall = await upload(stage, cast.worker, 'photos', ['room', '#a9bfa0']);
  await talk('job', jobs.bedrooms, [
    ['worker', 3.9, { text: 'Thank you for the job. Do you already have the paint?' }],
    ['homeowner', 3.88, { text: 'Yes, four gallons of sage green. I will move the furniture the night before.' }],
    ['worker', 1.02, { text: 'This is the same green in a room that I did, after two coats.', photos: [wall] }],
    ['homeowner', 1, { quickReply: 'yes' }],
    ['homeowner', 0.03, { text: 'Park in the driveway. The side door will be open.' }],
  ]);
  await talk('job', jobs.heater, [
    ['jose', 0.05, { quickReply: 'when-start' }],
    ['jose', 0.049, { quickReply: 'send-photo' }],
  ]);
  await talk('job', jobs.drywall, [
    ['worker', 1.9, { quickReply: 'when-start' }],
    ['contractor', 1.8, { text: 'The board comes this week. Can you tape and finish too?' }],
    ['worker', 1.7, { quickReply: 'yes' }],
  ]);
  await talk('profile', cast.worker, [
    ['elena', 0.3, { text: 'Hola, vi las fotos de su trabajo. ¿También pinta exteriores?' }],
  ]);
}
