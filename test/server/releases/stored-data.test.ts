import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { readSettings } from '@/app/server/settings';
import { restoreBackup } from '@/platform/server/backup/restore-backup';
import { temporaryFolder } from '../../harness/embedded-template';
import { administer } from '../../harness/postgres-cluster';
import { TEST_SETTINGS } from '../../harness/settings';
import { answerChanges } from '../../releases/compare/answers';
import { uncorrected } from '../../releases/corrections';
import { ask } from '../../releases/observe/ask';
import { RELEASES } from '../../releases/releases';
import { openSampleSite, SAMPLE_SETTINGS } from '../../releases/sample-site';

const isFile = ({ path }) => path.startsWith('/v0/');
const isWorkRecord = ({ path }) => path.includes('/work-records');

async function emptyDatabaseIn(folder: string) {
  const [clusterUrl, name] = [inject('clusterUrl'), `release_${randomUUID().replaceAll('-', '')}`];
  if (clusterUrl) await administer(clusterUrl, `create database ${name}`);
  return { ...TEST_SETTINGS, DATA_DIR: folder, ...(clusterUrl && { DATABASE_URL: clusterUrl + name }) };
}

// The tests follow the recording's order. Those that change the site come last, and each needs the one before it.
describe.each(RELEASES)('the archive of release $number', ({ number, path, read }) => {
  const { now, people, agreementVersions, stripeBooks } = read('site.json');
  const answers = read('answers.json.gz');
  let folder: Awaited<ReturnType<typeof temporaryFolder>>;
  let site: Awaited<ReturnType<typeof openSampleSite>>;

  beforeAll(async () => {
    folder = await temporaryFolder();
    const settings = await emptyDatabaseIn(folder.path);
    await restoreBackup(readSettings(settings), path('backup.tar.gz'), () => {});
    site = await openSampleSite(settings, agreementVersions, () => new Date(now));
    Object.assign(site.stripe.books, stripeBooks);
  });

  afterAll(async () => {
    await site?.close();
    await folder.remove();
  });

  async function expectSameAnswers(exchanges) {
    const changes = [];
    for (const { answer, ...question } of exchanges) {
      const at = `${question.as ?? 'visitor'} ${question.method ?? 'GET'} ${question.path} `;
      const given = await ask(site.server.url, people, question);
      if (given.status === answer.status) changes.push(...answerChanges(answer, given, at));
      else changes.push(`${at}status was ${answer.status}, and is ${given.status}`);
    }
    expect(exchanges).not.toEqual([]);
    expect(uncorrected(number, changes)).toEqual([]);
  }

  /** Summed over every label, however the queue is divided. */
  async function tasksThatAre(state: 'waiting' | 'failed') {
    const headers = { authorization: `Bearer ${SAMPLE_SETTINGS.METRICS_TOKEN}` };
    const text = await (await fetch(`${site.server.url}/metrics`, { headers })).text();
    const counts = [...text.matchAll(new RegExp(`^trabajos_tasks_${state}(?:\\{.*\\})? (\\d+)$`, 'gm'))];
    return counts.map(([, count]) => Number(count)).reduce((sum, count) => sum + count);
  }

  test('every work record shows the terms, entries and totals that it had', async () => {
    await expectSameAnswers(answers.filter(isWorkRecord));
  });

  test('every file downloads with the same bytes', async () => {
    await expectSameAnswers(answers.filter(isFile));
  });

  test('everything else reads the same, to the same session tokens', async () => {
    await expectSameAnswers(answers.filter((exchange) => !isFile(exchange) && !isWorkRecord(exchange)));
  });

  test('the queued tasks run, and none is left over', async () => {
    const { queued, mails, texts, results } = read('tasks.json');
    expect(await tasksThatAre('waiting')).toBeGreaterThanOrEqual(queued.length);
    await site.server.catchUp();

    expect([await tasksThatAre('waiting'), await tasksThatAre('failed')]).toEqual([0, 0]);
    for (const { to, subject } of mails) expect.soft(site.mailbox.subjectsTo(to)).toContain(subject);
    for (const { to, text } of texts) expect.soft(site.twilio.to(to).map(({ Body }) => Body)).toContain(text);
    await expectSameAnswers(results);
  });

  test('waiting entries can be confirmed, and a stored idempotency key and reset link still work', async () => {
    await expectSameAnswers(read('next-steps.json.gz'));
  });

  test('the routes outside /api/v1 answer as they did, to the stored password, links and upload too', async () => {
    await expectSameAnswers(read('routes.json'));
  });
});
