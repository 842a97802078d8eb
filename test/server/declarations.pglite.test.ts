import { expect } from 'vitest';
import { declared, features } from '@/app/server/features';
import { definedKinds } from '@/features/account/notifications/server/notice';
import { REPORT_SUBJECTS } from '@/features/account/safety/domain/contract';
import { succeeded } from '../harness/api';
import { test } from '../harness/server';

test('every notice that is defined is declared by exactly one feature', () => {
  expect(
    declared('notices')
      .map(({ kind }) => kind)
      .toSorted(),
  ).toEqual([...definedKinds].toSorted());
});

test('everything that can be reported is declared by exactly one feature', () => {
  expect(
    declared('reportables')
      .map(({ subject }) => subject)
      .toSorted(),
  ).toEqual(REPORT_SUBJECTS.toSorted());
});

test('no two features, tasks or sweeps share a name', () => {
  for (const named of [
    features,
    features.flatMap(({ tasks = [] }) => tasks),
    features.flatMap(({ sweeps = [] }) => sweeps),
  ]) {
    const names = named.map(({ name }) => name);
    expect(names).toEqual([...new Set(names)]);
  }
});

test('a stored notification of an unknown kind is passed over, and the rest are shown', async ({ api, given }) => {
  const { poster } = await given.application();
  const [{ id }] = await given.sql(
    `insert into notifications (id, user_id, kind, "values", created_at)
     values (gen_random_uuid(), $1, 'from-a-later-release', '{}', now()) returning id`,
    [poster.id],
  );

  const kinds = (items) => items.map(({ kind }) => kind);
  expect(kinds((await succeeded(api.as(poster).get('/notifications'))).items)).toEqual(['application-applied']);
  expect(kinds((await succeeded(api.as(poster).get('/notifications/unread'))).newest)).toEqual(['application-applied']);
  expect((await api.as(poster).post(`/notifications/${id}/read`)).status).toBe(404);
});
