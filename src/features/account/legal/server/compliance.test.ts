import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { apiAt } from '@test/harness/api';
import { temporaryFolder } from '@test/harness/embedded-template';
import { A_JOB, givenOn } from '@test/harness/given';
import { freshDatabase, test } from '@test/harness/server';
import { expect } from 'vitest';
import { startServer } from '@/app/server/start';
import { scopeOf } from '@/platform/server/context';
import { AGREEMENT_TYPES } from '../domain/agreements';
import { migrateUser } from './migrate-user';

const FOR_EVERYONE = ['terms_and_conditions', 'privacy_policy', 'mandatory_arbitration', 'use_conduct_policy'];
const FOR_WORKERS = [...FOR_EVERYONE, 'worker_agreement'];
const accepting = (types: string[], version = '1.0') => ({ agreements: types.map((type) => ({ type, version })) });

test('all seven agreements can be read in both languages without an account', async ({ api }) => {
  for (const type of AGREEMENT_TYPES) {
    const english = (await api.get(`/agreements/${type}`)).body;
    const spanish = (await api.with({ 'accept-language': 'es' }).get(`/agreements/${type}`)).body;
    expect([english.version, spanish.version]).toEqual(['1.0', '1.0']);
    expect(spanish.title).not.toBe(english.title);
    expect(english.html + spanish.html).not.toContain('{{');
  }
  expect((await api.get('/agreements/other')).status).toBe(404);
});

test('each acceptance leaves an audit event and an alert, also from several tabs at once', async ({ api, given }) => {
  const user = await given.newcomer();
  const me = api.as(user).with({ 'user-agent': 'Phone/1', 'x-forwarded-for': '192.0.2.1' });
  const record = async () => (await given.sql('select * from compliance_records where user_id = $1', [user.id]))[0];
  expect((await me.get('/me/compliance')).body).toMatchObject({
    isCompliant: false,
    requiredAgreements: FOR_WORKERS,
    missingAgreements: FOR_WORKERS,
    subscriptionAgreementRequired: true,
    regulatoryViolations: [
      { framework: 'CCPA', violation: 'Privacy policy not accepted', severity: 'high', remediationRequired: true },
    ],
  });

  await Promise.all(FOR_EVERYONE.map((type) => me.post('/me/agreements', accepting([type]))));
  expect((await record()).compliance_status).toBe('pending');
  const { body } = await me.post('/me/agreements', accepting(['worker_agreement', 'subscription_agreement']));

  expect(body).toMatchObject({ isCompliant: true, regulatoryViolations: [], subscriptionAgreementRequired: false });
  expect(body.auditTrail).toMatchObject(
    Array(6).fill({ eventType: 'acceptance', version: '1.0', userAgent: 'Phone/1', ipAddress: '127.0.0.1' }),
  );
  expect((await record()).compliance_status).toBe('compliant');
  expect(
    await given.sql('select type, severity, resolved from compliance_alerts where user_id = $1', [user.id]),
  ).toEqual(Array(6).fill({ type: 'audit_failure', severity: 'low', resolved: false }));
});

test('an overdue review or an old acceptance stops writes until accepted again', async ({ api, given, clock }) => {
  const user = await given.homeowner();
  const me = api.as(user);
  const compliance = async () => (await me.get('/me/compliance')).body;
  clock.advance({ days: 364 });
  expect((await compliance()).isCompliant).toBe(true);

  clock.advance({ days: 2 });
  expect(await compliance()).toMatchObject({
    isCompliant: false,
    dataRetentionIssues: [],
    regulatoryViolations: [{ framework: 'GDPR', violation: 'Data retention review overdue', severity: 'medium' }],
  });
  expect(await me.post('/jobs', A_JOB)).toMatchObject({
    status: 403,
    body: { message: 'Legal agreements are required to use this platform' },
  });
  expect((await me.get('/jobs')).status).toBe(200);

  clock.advance({ days: 2190 });
  const { dataRetentionIssues, agreementsToAccept } = await compliance();
  expect(dataRetentionIssues).toMatchObject(Array(5).fill({ description: 'Agreement has exceeded retention period' }));
  const mended = (await me.post('/me/agreements', accepting(agreementsToAccept))).body;
  expect(mended).toMatchObject({ isCompliant: true, dataRetentionIssues: [], auditTrail: { length: 10 } });
  expect((await me.post('/jobs', A_JOB)).status).toBe(200);
});

test('a migrated user has implicit consent until they accept for themselves', async ({ api, given, server }) => {
  const user = await given.newcomer();
  expect(await migrateUser(scopeOf(server.services), user.id)).toBe(true);
  expect((await api.as(user).get('/me/compliance')).body).toMatchObject({
    isCompliant: false,
    missingAgreements: [],
    auditTrail: Array(5).fill({ ipAddress: 'migration' }),
    regulatoryViolations: FOR_WORKERS.map((type) => ({
      framework: 'GDPR',
      violation: `Missing explicit consent for ${type}`,
      severity: 'high',
    })),
  });

  await given.agreementsAccepted(user);
  expect(await migrateUser(scopeOf(server.services), user.id)).toBe(false);
  expect((await api.as(user).get('/me/compliance')).body.isCompliant).toBe(true);
});

test('an operator replaces a text and raises its version, and people are asked again', async ({ onTestFinished }) => {
  const [database, folder] = [await freshDatabase(), await temporaryFolder()];
  let server = await startServer(database.settings);
  onTestFinished(async () => {
    await server.stop();
    await Promise.all([database.remove(), folder.remove()]);
  });
  const user = await givenOn(server).homeowner();
  await server.stop();

  await writeFile(join(folder.path, 'versions.json'), '{ "privacy_policy": "1.1" }');
  await writeFile(join(folder.path, 'privacy_policy.en.md'), '\uFEFF# Privacy\r\n\r\nRun by {{operator}}.\r\n');
  server = await startServer({ ...database.settings, AGREEMENTS_DIR: folder.path, OPERATOR_NAME: '<b>A & B</b>' });
  const me = apiAt(server.url).as(user);

  expect((await me.get('/agreements/privacy_policy')).body).toMatchObject({
    version: '1.1',
    title: 'Privacy',
    html: '<p>Run by &lt;b&gt;A &amp; B&lt;/b&gt;.</p>\n',
  });
  expect((await me.get('/me/compliance')).body).toMatchObject({
    expiredAgreements: ['privacy_policy'],
    agreementsToAccept: ['privacy_policy'],
  });
  await Promise.all([server.catchUp(), server.catchUp()]);
  await server.catchUp();
  expect((await me.get('/notifications')).body.items).toMatchObject([
    { message: 'An agreement that you accepted has changed: Privacy', link: '/legal/privacy_policy' },
  ]);
  expect((await me.post('/jobs', A_JOB)).status).toBe(403);
  expect((await me.post('/me/agreements', accepting(['privacy_policy']))).body.data.reason).toBe('agreement-changed');
  expect((await me.post('/me/agreements', accepting(['privacy_policy'], '1.1'))).body.isCompliant).toBe(true);
});
