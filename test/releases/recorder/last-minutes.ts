import { createECDH, randomBytes } from 'node:crypto';
import { succeeded } from '../../harness/api';
import { A_JOB } from '../../harness/given';
import { A_PDF } from '../../harness/images';
import { TEST_SETTINGS } from '../../harness/settings';
import { storageAt } from '../../harness/uploads';

export const PHONE = '+13125550142';
const CHUNK_BYTES = 256 * 1024;

/** Leaves things half done, as a backup of a running site finds them: a task of every name, open links, an upload. */
export async function playLastMinutes(site, people) {
  const { api, given, server, stripe, mailbox } = site;
  const { worker, contractor, homeowner, admin, spanishWorker, subscriber, deletedWorker } = people;
  const tokenMailedTo = ({ email }) => mailbox.linkTo(email).searchParams.get('token');

  await succeeded(api.as(contractor).post('/me/team/invitations', { email: subscriber.email }));
  await succeeded(api.post('/password-reset/request', { email: homeowner.email }));
  await catchUpWithoutStripe(site);
  stripe.books.subscriptions[0].cancel_at_period_end = true;
  const resetToken = tokenMailedTo(homeowner);
  const invitationToken = mailbox.linkTo(subscriber.email).searchParams.get('invitation');
  const unsubscribeHeader = mailbox
    .to(spanishWorker.email)
    .at(-1)
    .headerLines.find(({ key }) => key === 'list-unsubscribe');
  const unsubscribePath = unsubscribeHeader.line.match(/\/unsubscribe\/[^>]+/)[0];

  const repeatable = { 'idempotency-key': 'sample-key' };
  const posting = { ...A_JOB, title: 'Paint a sample fence', category: 'painting', isShared: true };
  const job = await succeeded(api.as(homeowner).with(repeatable).post('/jobs', posting));
  const application = await given.application({ job: { ...job, poster: homeowner }, worker });
  await succeeded(
    api.as(homeowner).post(`/applications/${application.id}/visits`, { date: '2026-05-23', time: '10:00' }),
  );
  await succeeded(api.as(worker).post(`/jobs/${job.id}/views`));
  await succeeded(api.as(homeowner).post(`/jobs/${job.id}/invitations`, { workerId: subscriber.id }));
  const talk = await succeeded(api.as(contractor).post('/conversations', { about: 'profile', id: spanishWorker.id }));
  await succeeded(api.as(contractor).post(`/conversations/${talk.id}/messages`, { text: 'A sample message' }));

  await succeeded(api.as(worker).put('/me/sms-number', { phone: PHONE, consent: true }));
  await subscribeToPush(api.as(contractor));
  const { confirmationCode } = await succeeded(api.as(deletedWorker).post('/me/deletion', {}));
  await succeeded(api.as(admin).post('/admin/admins', { email: (await given.admin()).email }));
  await succeeded(api.as(admin).post('/admin/announcements', { en: 'Sample news', es: 'Noticia de muestra' }));
  const unmigrated = await given.worker({ firstName: 'Olga', lastName: 'Sample' });
  await given.sql('delete from compliance_records where user_id = $1', [unmigrated.id]);
  await succeeded(api.as(admin).post('/admin/compliance/migration', {}));

  const upload = await startUpload(storageAt(server.url, worker));
  await addRowsThatNoRequestMakes(given.sql);
  return {
    job,
    application,
    repeat: { headers: repeatable, json: posting },
    upload,
    confirmationCode,
    resetToken,
    invitationToken,
    unsubscribePath,
  };
}

/** The sync that a sweep queues then fails, and stays in the queue for another try. */
async function catchUpWithoutStripe({ server, stripe }) {
  const { log } = server.services;
  const { level } = log;
  [stripe.isDown, log.level] = [true, 'silent'];
  await server.catchUp();
  [stripe.isDown, log.level] = [false, level];
}

/** Push is then switched off, because the address of a stand-in would not outlive the recording. */
async function subscribeToPush(api) {
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  await succeeded(api.put('/me/push-subscription', { endpoint: `${TEST_SETTINGS.PUSH_SERVICE_URL}/sample`, keys }));
  await succeeded(api.patch('/me', { notificationPreferences: { deliveryMethods: { push: false } } }));
}

/** A document whose first chunk has arrived. It is padded with spaces, which take no room in the archive. */
async function startUpload(storage) {
  const whole = Buffer.concat([A_PDF, Buffer.alloc(CHUNK_BYTES, ' ')]);
  const { session, path } = await storage.start(whole.length, storage.pathIn('documents').replace('.jpg', '.pdf'));
  const { pathname, search } = new URL(session);
  const { status } = await storage.command(pathname + search, 'upload', 0, whole.subarray(0, CHUNK_BYTES));
  if (status !== 200) throw new Error(`A chunk was answered with ${status}`);
  return { path, session: pathname + search, offset: CHUNK_BYTES, rest: whole.subarray(CHUNK_BYTES) };
}

async function addRowsThatNoRequestMakes(sql) {
  // Sessions and these rows end by the real time, which a test cannot set.
  const farAhead = new Date('2200-01-01T00:00:00Z');
  await sql('update sessions set expires_at = $1', [farAhead]);
  await sql(`insert into auth_tokens values (gen_random_uuid(), 'sample', 'sample', $1, now(), now())`, [farAhead]);
  await sql(`insert into rate_limits values ('sign-ups:192.0.2.1', 1, $1)`, [farAhead.getTime()]);
  await sql(`insert into setup_links values ('sample', $1)`, [farAhead]);
}
