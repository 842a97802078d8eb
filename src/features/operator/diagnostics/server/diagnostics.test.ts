import { A_JOB } from '@test/harness/given';
import { testWith } from '@test/harness/server';
import { pino } from 'pino';
import { expect } from 'vitest';
import { readSettings } from '@/app/server/settings';
import { logStartupChecks } from './startup-checks';

const test = testWith({
  FEATURE_WORKER_PROFILES: 'off',
  FEATURE_MESSAGING: 'off',
  FEATURE_LOGGING: 'off',
  GOOGLE_CLIENT_ID: 'hunter2',
  GOOGLE_CLIENT_SECRET: 'hunter2',
  FACEBOOK_CLIENT_ID: 'hunter2',
});

function loggedAtStart(environment: Record<string, string>) {
  const lines = [];
  logStartupChecks(readSettings(environment), pino({ base: null }, { write: (line) => lines.push(JSON.parse(line)) }));
  return lines.map(({ level, msg, missing }) => [pino.levels.labels[level], msg, missing.join(' ')]);
}

test('a start names what production lacks, and an integration that is half set', () => {
  const prices = { STRIPE_PRICE_WORKER_MONTHLY: 'a', STRIPE_PRICE_HOMEOWNER_MONTHLY: 'b' };
  const given = { ...prices, AUTH_SECRET: 'x'.repeat(16), PUBLIC_URL: 'https://jobs.example' };
  const lacking = [
    'Required onboarding environment variables are missing',
    'DATABASE_URL STRIPE_PRICE_CONTRACTOR_MONTHLY',
  ];
  expect(loggedAtStart(given)).toEqual([['info', ...lacking]]);
  expect(loggedAtStart({ ...given, NODE_ENV: 'production', GOOGLE_CLIENT_ID: 'id' })).toEqual([
    ['error', ...lacking],
    ['warn', 'App started with an invalid environment configuration', 'DATABASE_URL GOOGLE_CLIENT_SECRET'],
  ]);
  const complete = { ...given, STRIPE_PRICE_CONTRACTOR_MONTHLY: 'c', DATABASE_URL: 'postgres://127.0.0.1:9/x' };
  expect(loggedAtStart({ ...complete, NODE_ENV: 'production' })).toEqual([]);
});

test('diagnostics say what is on, and no value', async ({ api, server }) => {
  const { body, text } = await api.get('/diagnostics');
  expect(body).toMatchObject({
    integrations: { google: true, facebook: false, mail: false },
    flags: { workerProfiles: false, messaging: false, jobPosting: true, logging: false },
  });
  expect(text).not.toContain('hunter2');
  expect(server.services.log.level).toBe('silent');
});

test('what is switched off is refused, and hiring goes on without it', async ({ api, given, server }) => {
  const hire = await given.hire();
  const [poster, worker] = [api.as(hire.poster), api.as(hire.worker)];
  const profile = `/workers/${hire.worker.id}`;
  expect((await worker.get(profile)).status).toBe(200);
  expect((await worker.get(`/hirers/${hire.poster.id}`)).status).toBe(200);
  expect((await api.as(await given.admin()).get(profile)).status).toBe(200);

  server.services.settings.FEATURE_JOB_POSTING = false;
  for (const reply of [
    await poster.get(profile),
    await poster.get(`${profile}/portfolio`),
    await poster.get('/workers'),
    await poster.get('/me/saved-workers'),
    await poster.get('/conversations'),
    await poster.post(`/applications/${hire.id}/messages`, { text: 'Hello' }),
    await poster.post('/jobs', A_JOB),
    await poster.post(`/jobs/${hire.jobId}/renew`),
  ]) {
    expect.soft(reply).toMatchObject({ status: 403, body: { data: { reason: 'switched-off' } } });
  }
  expect((await poster.patch(`/jobs/${hire.jobId}`, { title: 'Still mine to edit' })).status).toBe(200);
});
