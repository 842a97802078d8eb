import { expect, onTestFinished, test } from 'vitest';
import { inTransaction, scopeOf } from '@/platform/server/context';
import { backlogOf } from '@/platform/server/queue/queue';
import { succeeded } from '../harness/api';
import { openMailbox } from '../harness/mailbox';
import { noticesOf } from '../harness/reading';
import { openSite } from '../harness/server';
import { openSilentServer } from '../harness/silent-server';

const PATIENT = { timeout: 60_000 };
const LETTER = {
  to: 'sam@example.com',
  language: 'en',
  subject: 'News',
  paragraphs: [],
  postedAt: '2026-01-01T00:00:00Z',
};

async function siteWith(settings, ...standIns) {
  const site = await openSite({ ...settings, LOG_LEVEL: 'silent' });
  onTestFinished(async () => {
    // First, so that the tasks which hang on them end.
    for (const standIn of standIns) await standIn.close();
    await site.close();
  });
  return site;
}

function queueMany({ server: { services } }, count, name, payload) {
  return inTransaction(scopeOf(services), async (scope) => {
    for (let n = 0; n < count; n++) await services.queue.add(scope, { name }, payload);
  });
}

/** Its step at the file store has bytes to remove. */
async function deletion({ api, given }) {
  await given.sql(`insert into loose_blobs values (gen_random_uuid(), '2020-01-01')`);
  return { code: (await succeeded(api.as(await given.newcomer()).post('/me/deletion', {}))).confirmationCode };
}

const waiting = async ({ server }) => (await backlogOf(server.services.database.pool)).waiting;

test('an alert is delivered while mail and S3 never answer, ahead of 1,000 tasks that wait for them', async () => {
  const [mail, s3] = [await openSilentServer(), await openSilentServer()];
  const site = await siteWith({ ...mail.asMail, ...s3.asS3 }, mail, s3);
  const worker = await site.given.worker();
  await queueMany(site, 500, 'deliver-mail', { ...LETTER, id: 'news' });
  await queueMany(site, 500, 'finish-deletion', await deletion(site));
  await site.server.startBackgroundWork();
  await expect.poll(() => Math.min(mail.callers(), s3.callers()), PATIENT).toBeGreaterThan(0);

  await site.given.job({ when: { type: 'urgent' } });

  await expect.poll(() => noticesOf(site.api.as(worker)), PATIENT).toEqual([expect.stringMatching(/^New job/)]);
  expect(await waiting(site)).toBeGreaterThan(950);
});

test('a reset mail is sent, and billing is stopped, while S3 never answers and 1,000 tasks wait for it', async () => {
  const [mailbox, s3] = [await openMailbox(), await openSilentServer()];
  const site = await siteWith({ ...mailbox.settings, ...s3.asS3 }, s3, mailbox);
  const { email } = await site.given.worker();
  await queueMany(site, 1000, 'finish-deletion', await deletion(site));
  await site.server.startBackgroundWork();
  await expect.poll(s3.callers, PATIENT).toBeGreaterThan(0);

  await succeeded(site.api.post('/password-reset/request', { email }));
  const last = await deletion(site);

  await expect.poll(() => mailbox.subjectsTo(email), PATIENT).toEqual([expect.stringMatching(/password/i)]);
  const steps = async () => (await site.api.get('/deletion-status', last)).body.steps;
  await expect.poll(steps, PATIENT).toEqual({ account: true, billing: true, files: false });
  expect(await waiting(site)).toBeGreaterThan(950);
});

test('each task waits in the lane of its provider, also one that release 1 or a restore queued', async () => {
  const mail = await openSilentServer();
  const site = await siteWith(mail.asMail, mail);
  const { email } = await site.given.worker();
  await succeeded(site.api.post('/password-reset/request', { email }));
  await site.given.sql(`insert into pgboss.job (name, data) values ('tasks', $1)`, [
    { name: 'deliver-mail', payload: { ...LETTER, id: 'old' } },
  ]);

  await site.server.startBackgroundWork();

  const lanes = () => site.given.sql(`select name from pgboss.job where name like 'tasks%' order by name`);
  await expect.poll(lanes, PATIENT).toEqual([{ name: 'tasks-mail' }, { name: 'tasks-mailed-codes' }]);
});
