import { succeeded } from '@test/harness/api';
import { openEvents } from '@test/harness/events';
import { testWith } from '@test/harness/server';
import { storageAt } from '@test/harness/uploads';
import { expect } from 'vitest';

const test = testWith({ PLAN_LIMITS: 'on' });

/** A free poster and a free applicant, with their conversation. */
async function pair({ api, given }) {
  const application = await given.application();
  const [poster, worker] = [await given.free(application.poster), await given.free(application.worker)];
  const { id } = await succeeded(api.as(worker).post('/conversations', { about: 'application', id: application.id }));
  const path = `/conversations/${id}`;
  const say = (who, content) =>
    api.as(who).post(`${path}/messages`, typeof content === 'string' ? { text: content } : content);
  const view = (who) => succeeded(api.as(who).get(path));
  return { application, poster, worker, path, say, view };
}

const listOf = async (api, path: string, query = {}) => (await succeeded(api.get(path, query))).items;
const unreadOf = async (api) => (await succeeded(api.get('/me/unread-messages'))).count;
const noticesOf = async (api) => (await listOf(api, '/notifications')).filter(({ topic }) => topic === 'messages');

test('free members write on an application, and each reads a quick reply in their own language', async ({
  api,
  given,
  server,
}) => {
  const { application, poster, worker, say } = await pair({ api, given });
  const onApplication = `/applications/${application.id}/messages`;
  expect(await listOf(api.as(poster), onApplication)).toEqual([]);
  expect(await listOf(api.as(poster), '/conversations')).toEqual([]);
  const stream = await openEvents(server.url, worker);

  await succeeded(api.as(poster).post(onApplication, { text: '  ¿Mañana? 🚿 <b>\n7 a.m.  ' }));
  expect(await stream.next()).toEqual({ event: 'change', keys: [['notifications'], ['messaging']] });
  await say(worker, { quickReply: 'on-my-way' });

  const textsIn = async (language) =>
    (await listOf(api.as(poster).with({ 'x-language': language }), onApplication)).map(({ text }) => text);
  expect(await textsIn('en')).toEqual(['On my way', '¿Mañana? 🚿 <b>\n7 a.m.']);
  expect((await textsIn('es'))[0]).toBe('Voy en camino');
  expect(await listOf(api.as(poster), '/conversations')).toMatchObject([
    { other: { id: worker.id }, applicationId: application.id, unread: 1, lastMessage: { quickReply: 'on-my-way' } },
  ]);
});

test('a message must say something, and not too much', async ({ api, given }) => {
  const { worker, say } = await pair({ api, given });
  for (const [content, field] of [
    [{}, 'text'],
    [{ text: ' \n ', photos: [] }, 'text'],
    [{ text: 'x'.repeat(4001) }, 'text'],
    [{ text: 'Hi', quickReply: 'yes' }, 'quickReply'],
    [{ quickReply: 'constructor' }, 'quickReply'],
    [{ photos: Array(7).fill('a') }, 'photos'],
  ]) {
    const { status, body } = await say(worker, content);
    expect.soft([status, Object.keys(body.data.fields)], JSON.stringify(content)).toEqual([400, [field]]);
  }
});

test('read marks only go forward, and what came after the last message seen stays unread', async ({ api, given }) => {
  const { poster, worker, path, say, view } = await pair({ api, given });
  for (const text of ['One', 'Two', 'Three']) await say(worker, text);
  await say(poster, 'Written offline, before seeing any of them');
  expect([await unreadOf(api.as(poster)), await unreadOf(api.as(worker))]).toEqual([3, 1]);

  for (const through of [2, 1]) await succeeded(api.as(poster).post(`${path}/read`, { through }));
  expect([(await view(poster)).unread, (await view(worker)).otherReadThrough]).toEqual([1, 2]);
  expect(await noticesOf(api.as(poster))).toMatchObject([
    {
      message: 'Luis Ortega sent you a message about “Replace a leaking water heater”',
      link: path.replace('conversations', 'messages'),
      isRead: false,
    },
  ]);

  await succeeded(api.as(poster).post(`${path}/read`, { through: 999 }));
  expect(await noticesOf(api.as(poster))).toMatchObject([{ isRead: true }]);
  await say(worker, 'Five');
  expect([await unreadOf(api.as(poster)), (await view(worker)).otherReadThrough]).toEqual([1, 4]);
  expect((await succeeded(api.as(poster).get('/notifications/unread'))).byTopic).toEqual({
    jobApplications: 1,
    messages: 1,
  });
});

test('racing first messages and repeats make one conversation, numbered without gaps', async ({ api, given }) => {
  const { id, poster, worker } = await given.application();
  const path = `/applications/${id}/messages`;
  const sends = [poster, worker].flatMap((who) =>
    ['a', 'a', 'b', 'c', 'a'].map((clientId) => succeeded(api.as(who).post(path, { text: clientId, clientId }))),
  );
  expect(new Set((await Promise.all(sends)).map((message) => message.id)).size).toBe(6);
  expect(await listOf(api.as(poster), '/conversations')).toMatchObject([{ unread: 3 }]);

  const first = await succeeded(api.as(worker).get(path, { limit: 4 }));
  await api.as(poster).post(path, { text: 'Arrives between two pages' });
  const second = await succeeded(api.as(worker).get(path, { limit: 4, cursor: first.nextCursor }));
  expect([...first.items, ...second.items].map(({ number }) => number)).toEqual([6, 5, 4, 3, 2, 1]);
  expect(second.nextCursor).toBeNull();
});

test('starting from a profile or job needs Pro, and replying never does', async ({ api, given }) => {
  const [job, worker] = [await given.job(), await given.free(await given.worker())];
  const open = (who, about, id) => api.as(who).post('/conversations', { about, id });
  const proRequired = { status: 403, body: { data: { reason: 'pro-required' } } };
  expect(await open(worker, 'job', job.id)).toMatchObject(proRequired);
  expect(await open(worker, 'profile', job.poster.id)).toMatchObject(proRequired);
  expect((await open(job.poster, 'job', job.id)).status).toBe(409);

  const { id } = await succeeded(open(job.poster, 'profile', worker.id));
  const say = (who) => api.as(who).post(`/conversations/${id}/messages`, { text: 'Hello' });
  expect(await say(worker)).toMatchObject(proRequired);
  await succeeded(say(job.poster));
  await given.free(job.poster);
  expect([(await say(worker)).status, (await say(job.poster)).status]).toEqual([200, 200]);
  expect((await open(worker, 'profile', job.poster.id)).body.id).toBe(id);
});

test("a question about a job becomes the application's thread, and outlives the job", async ({ api, given }) => {
  const [job, worker] = [await given.job(), await given.worker()];
  await succeeded(api.as(job.poster).patch('/me/privacy', { profile: 'private' }));
  expect((await api.as(worker).post('/conversations', { about: 'profile', id: job.poster.id })).status).toBe(404);
  const { id } = await succeeded(api.as(worker).post('/conversations', { about: 'job', id: job.id }));
  await succeeded(api.as(worker).post(`/conversations/${id}/messages`, { text: 'Which floor?' }));

  const application = await given.application({ job, worker });
  await succeeded(api.as(job.poster).delete(`/jobs/${job.id}`));
  await succeeded(api.as(job.poster).post(`/applications/${application.id}/messages`, { text: 'Sorry, it is off.' }));
  expect(await listOf(api.as(worker), '/conversations')).toMatchObject([
    { id, applicationId: application.id, job: { isDeleted: true }, lastMessage: { number: 2 } },
  ]);
});

test('the inbox pages with the newest message first', async ({ api, given }) => {
  const job = await given.job();
  const applications = [];
  for (let count = 0; count < 3; count++) applications.push(await given.application({ job }));
  for (const index of [0, 1, 2, 0]) {
    const { id, worker } = applications[index];
    await succeeded(api.as(worker).post(`/applications/${id}/messages`, { text: 'Hello' }));
  }
  const first = await succeeded(api.as(job.poster).get('/conversations', { limit: 2 }));
  const rest = await listOf(api.as(job.poster), '/conversations', { cursor: first.nextCursor });
  expect([...first.items, ...rest].map(({ applicationId }) => applicationId)).toEqual(
    [0, 2, 1].map((index) => applications[index].id),
  );
});

test("photos must be the sender's own, and stay once sent", async ({ api, given, server }) => {
  const { poster, worker, say, view } = await pair({ api, given });
  const storage = storageAt(server.url, worker);
  const path = await storage.stored();
  expect((await say(poster, { photos: [path] })).body.data.fields).toHaveProperty('photos');

  await succeeded(say(worker, { photos: [path] }));
  await storage.send(storage.object(path), { method: 'DELETE' });
  const [photo] = (await view(poster)).lastMessage.photos;
  expect(photo).toMatchObject({ width: 600, height: 400 });
  expect((await fetch(new URL(photo.url, server.url))).status).toBe(200);
});

test('reporting a message keeps its words, and a block stops both sides', async ({ api, given }) => {
  const { poster, worker, say, view } = await pair({ api, given });
  const content = { text: 'Pay me a deposit first', clientId: 'first' };
  const { id } = await succeeded(say(poster, content));
  const report = { subjectType: 'message', subjectId: id, reason: 'scam', blocks: true };
  expect((await api.as(await given.worker()).post('/reports', report)).status).toBe(404);
  await succeeded(api.as(worker).post('/reports', report));
  expect(await given.sql('select evidence, author_id from reports where subject_id = $1', [id])).toEqual([
    { evidence: content.text, author_id: poster.id },
  ]);

  expect([(await say(poster, 'Well?')).status, (await say(worker, 'No')).status]).toEqual([403, 403]);
  expect((await say(poster, content)).body.id).toBe(id);
  expect(await view(worker)).toMatchObject({ closedBecause: 'you-blocked', unread: 0 });
  expect(await view(poster)).toMatchObject({ closedBecause: 'out-of-reach', otherReadThrough: 0 });
  await succeeded(api.as(worker).delete(`/me/blocks/${poster.id}`));
  expect((await say(poster, 'Sorry')).status).toBe(200);
});

test("when one party's account is gone, the other's inbox still opens", async ({ api, given }) => {
  const [worker, leaver] = [await given.worker(), await given.homeowner()];
  const { id } = await succeeded(api.as(leaver).post('/conversations', { about: 'profile', id: worker.id }));
  await succeeded(api.as(leaver).post(`/conversations/${id}/messages`, { text: 'Goodbye' }));
  await given.sql('delete from users where id = $1', [leaver.id]);

  expect(await listOf(api.as(worker), '/conversations')).toMatchObject([
    { other: null, closedBecause: 'out-of-reach', unread: 1, lastMessage: { senderId: null, text: 'Goodbye' } },
  ]);
  await succeeded(api.as(worker).post(`/conversations/${id}/read`));
  expect(await unreadOf(api.as(worker))).toBe(0);
  expect((await api.as(worker).post(`/conversations/${id}/messages`, { text: 'Wait' })).status).toBe(403);
});

test('one person starts at most fifty direct conversations a day', async ({ api, given, server, clock }) => {
  const [sender, worker] = [await given.homeowner(), await given.worker()];
  await given.sql(
    `with made as (insert into conversations (id, key, created_at)
       select gen_random_uuid(), 'earlier-' || n, now() from generate_series(1, 50) n returning id)
     insert into messages (id, conversation_id, number, sender_id, created_at) select id, id, 1, $1, now() from made`,
    [sender.id],
  );
  const open = () => api.as(sender).post('/conversations', { about: 'profile', id: worker.id });
  server.services.settings.RATE_LIMITS = true;
  const today = await open();
  clock.advance({ days: 2 });
  const later = await open();
  server.services.settings.RATE_LIMITS = false;
  expect([today.status, today.body.data.reason, later.status]).toEqual([429, 'too-many-conversations', 200]);
});
