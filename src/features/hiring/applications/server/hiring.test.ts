import { test } from '@test/harness/server';
import { expect } from 'vitest';

test('the street address reaches a worker only once they are hired', async ({ api, given }) => {
  const job = await given.job({ address: '6100 S Kedzie Ave' });
  const { id, worker } = await given.application({ job });
  expect((await api.as(worker).get(`/jobs/${job.id}`)).text).not.toContain('Kedzie');

  const accepted = await api.as(job.poster).post(`/applications/${id}/accept`);

  expect(accepted.body).toMatchObject({ status: 'accepted', workRecordId: expect.any(String) });
  expect((await api.as(worker).get(`/jobs/${job.id}`)).body.address).toBe('6100 S Kedzie Ave');
});

test('ten acceptances at once fill exactly the openings', async ({ api, given }) => {
  const job = await given.job({ openings: 3 });
  const applications = await Promise.all(Array.from({ length: 10 }, () => given.application({ job })));

  const replies = await Promise.all(
    applications.map(({ id }) => api.as(job.poster).post(`/applications/${id}/accept`)),
  );

  expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 200, 200, 409, 409, 409, 409, 409, 409, 409]);
  expect((await api.as(job.poster).get(`/jobs/${job.id}`)).body).toMatchObject({ status: 'filled', hired: 3 });
  expect(await given.sql('select from work_records where job_id = $1', [job.id])).toHaveLength(3);
});

test('deciding on an application reads the notification about it, and no other', async ({ api, given }) => {
  const job = await given.job({ openings: 2 });
  const [hired, waiting] = [await given.application({ job }), await given.application({ job })];

  await api.as(job.poster).post(`/applications/${hired.id}/accept`);

  const { items } = (await api.as(job.poster).get('/notifications', { filter: 'unread' })).body;
  expect(items.map(({ link }) => link)).toEqual([`/jobs/${job.id}/applications/${waiting.id}`]);
});
