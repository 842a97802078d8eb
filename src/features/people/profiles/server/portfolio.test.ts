import { test } from '@test/harness/server';
import { storageAt } from '@test/harness/uploads';
import { expect } from 'vitest';

test('a portfolio keeps its order and captions, and deletes the photos that leave it', async ({
  server,
  api,
  given,
}) => {
  const [worker, hirer] = [await given.worker(), await given.homeowner()];
  const storage = storageAt(server.url, worker);
  const [deck, bath, wall] = [await storage.stored(), await storage.stored(), await storage.stored()];
  const save = (photos) => api.as(worker).put('/me/portfolio', { photos });
  await save([{ path: deck }, { path: wall }]);
  await save([
    { path: bath, caption: ' Baño nuevo ' },
    { path: deck, caption: '' },
  ]);

  expect((await api.as(hirer).get(`/workers/${worker.id}/portfolio`)).body.photos).toMatchObject([
    { path: bath, caption: 'Baño nuevo' },
    { path: deck, caption: null },
  ]);
  expect(await storage.has(wall)).toBe(false);
  expect((await api.as(await given.worker()).put('/me/portfolio', { photos: [{ path: deck }] })).status).toBe(400);
  expect((await api.as(hirer).put('/me/portfolio', { photos: [] })).status).toBe(403);
});

test('a portfolio is hidden with its profile', async ({ api, given }) => {
  const [worker, stranger, admin] = [await given.worker(), await given.homeowner(), await given.admin()];
  const statusFor = async (viewer) => (await api.as(viewer).get(`/workers/${worker.id}/portfolio`)).status;
  for (const [profile, statuses] of [
    ['public', [200, 200, 200]],
    ['connections', [404, 200, 200]],
    ['private', [404, 200, 200]],
  ]) {
    await api.as(worker).patch('/me/privacy', { profile });
    expect(await Promise.all([stranger, admin, worker].map(statusFor)), profile).toEqual(statuses);
  }
});
