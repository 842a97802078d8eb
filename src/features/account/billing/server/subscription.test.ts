import { billingOf, isPro, periodEnd, press, testWithPayments } from '@test/harness/payments';
import { noticesOf } from '@test/harness/reading';
import { describe, expect } from 'vitest';
import { inTransaction, scopeOf } from '@/platform/server/context';
import { DAY_MS, daysAfter } from '@/platform/shared/dates';
import { grantPro, stopBilling, syncSubscriptions } from '.';

const test = testWithPayments({ LOG_LEVEL: 'silent', STRIPE_PRICE_GENERAL: 'price_general' });

describe('a subscription', () => {
  test.for(['app', 'cancel', 'cancel-now'])(
    'cancelled on day 2 (%s) is Pro until its period ends',
    async (way, { api, clock, payments }) => {
      const user = await payments.subscriber();
      const end = periodEnd(user.atStripe);
      clock.advance({ days: 2 });
      if (way === 'app') await payments.call(user, 'cancelSubscription', { subscriptionId: user.atStripe.id });
      else await payments.inPortal(user, way);
      await payments.sandbox.deliver();
      expect(await billingOf(api, user)).toMatchObject({ standing: 'ending', until: end });
      expect(await noticesOf(api.as(user))).toContainEqual(expect.stringContaining('You keep Pro until'));

      clock.set(new Date(end - 600_000));
      expect(await isPro(api, user)).toBe(true);
      clock.set(new Date(end));
      expect(await isPro(api, user)).toBe(false);
      await payments.sandbox.deliver();
      expect((await billingOf(api, user)).standing).toBe('free');
      expect(
        payments.sandbox.books.invoices.filter(({ customer }) => customer === user.atStripe.customer),
      ).toHaveLength(1);
    },
  );

  test.for(['app', 'portal'])(
    'cancelled in the %s can be resumed, and then renews',
    async (way, { api, clock, payments }) => {
      const user = await payments.subscriber();
      if (way === 'app') await payments.call(user, 'cancelSubscription', { subscriptionId: user.atStripe.id });
      else await payments.inPortal(user, 'cancel');
      expect((await api.as(user).post('/me/billing/switch', { interval: 'year' })).body.data.reason).toBe(
        'not-renewing',
      );
      expect((await api.as(user).post('/me/billing/resume')).body.standing).toBe('renewing');

      clock.set(new Date(periodEnd(user.atStripe) + 3_600_000));
      expect(await isPro(api, user), 'while the webhook is late').toBe(true);
      await payments.sandbox.deliver();
      expect((await billingOf(api, user)).until).toBe(periodEnd(user.atStripe));
      expect((await noticesOf(api.as(user))).filter((text) => text.includes('renewed'))).toHaveLength(1);
    },
  );

  test('that fails to renew pauses Pro and says so once, and a new card brings it back', async ({
    api,
    clock,
    payments,
  }) => {
    const [user, leaver] = [await payments.subscriber(), await payments.subscriber()];
    for (const one of [user, leaver]) await payments.inPortal(one, 'declining-card');
    clock.set(new Date(periodEnd(user.atStripe) + DAY_MS));
    await payments.sandbox.deliver();
    await payments.inPortal(user, 'declining-card');
    await payments.sandbox.deliver();
    expect([await isPro(api, user), (await billingOf(api, user)).standing]).toEqual([false, 'unpaid']);
    expect((await noticesOf(api.as(user))).filter((text) => text.includes('failed'))).toHaveLength(1);

    await payments.inPortal(user, 'working-card');
    await payments.sandbox.deliver();
    expect(await isPro(api, user)).toBe(true);

    await payments.call(leaver, 'cancelSubscription', { subscriptionId: leaver.atStripe.id });
    expect([leaver.atStripe.status, await isPro(api, leaver)]).toEqual(['canceled', false]);
    expect(await noticesOf(api.as(leaver))).toContain('Your Pro plan has ended. Nothing was deleted.');
  });

  test('switches interval at the quoted cost, and not on a declined card', async ({ api, clock, payments }) => {
    const user = await payments.subscriber();
    const [quote, change] = ['switch-quote', 'switch'].map(
      (path) => async (interval) => (await api.as(user).post(`/me/billing/${path}`, { interval })).body,
    );
    clock.set(new Date((clock.now().getTime() + periodEnd(user.atStripe)) / 2));
    await payments.inPortal(user, 'declining-card');
    expect((await change('year')).data.reason).toBe('card-declined');
    expect((await billingOf(api, user)).subscription.interval).toBe('month');

    await payments.inPortal(user, 'working-card');
    const { dueCents } = await quote('year');
    expect(dueCents / 100).toBeCloseTo(199.99 - 19.99 / 2, 1);
    expect((await change('year')).subscription).toMatchObject({ interval: 'year', priceCents: 19_999 });
    await change('year');
    const paid = payments.sandbox.books.invoices.filter(({ customer }) => customer === user.atStripe.customer);
    expect(paid.map(({ amount_paid }) => amount_paid)).toEqual([1999, expect.closeTo(dueCents, -1)]);
    expect(await quote('month')).toEqual({ dueCents: 0, creditCents: 18_000 });
  });

  test('switched during the trial keeps the trial and costs nothing', async ({ api, given, payments }) => {
    const user = await payments.agreed(await given.homeowner());
    await press((await payments.checkout(user, 'homeowner-pro-monthly')).url, 'pay');
    const { until } = (await api.as(user).post('/me/billing/sync')).body;
    expect((await api.as(user).post('/me/billing/switch-quote', { interval: 'year' })).body.dueCents).toBe(0);
    expect((await api.as(user).post('/me/billing/switch', { interval: 'year' })).body).toMatchObject({
      until,
      subscription: { priceCents: 29_999 },
    });
  });

  test("counts at the general price, and not at another role's", async ({ api, payments }) => {
    const user = await payments.subscriber();
    const [item] = user.atStripe.items.data;
    for (const [id, counts] of [
      ['price_sandbox_contractor_pro_monthly', false],
      ['price_general', true],
    ]) {
      item.price = { ...item.price, id };
      await api.as(user).post('/me/billing/sync');
      expect(await isPro(api, user), id).toBe(counts);
    }
  });

  test('stops when its account is to be deleted, and a grant needs none', async ({ api, clock, payments, server }) => {
    const [user, scope] = [await payments.subscriber(), scopeOf(server.services)];
    payments.sandbox.isDown = true;
    await expect(stopBilling(scope, user.id)).rejects.toMatchObject({ code: 'unavailable' });
    payments.sandbox.isDown = false;
    await stopBilling(scope, user.id);
    await payments.sandbox.deliver();
    expect([user.atStripe.status, await isPro(api, user)]).toEqual(['canceled', false]);

    await inTransaction(scope, (scope) => grantPro(scope, user.id, daysAfter(scope.now, 5)));
    await syncSubscriptions(scope, user.id);
    expect(await isPro(api, user)).toBe(true);
    clock.advance({ days: 6 });
    expect(await isPro(api, user)).toBe(false);
  });
});

test('the end of a trial is announced ahead and after, once each, and not to someone who has subscribed', async ({
  api,
  clock,
  given,
  payments,
  server,
}) => {
  const [user, subscribed] = [await given.worker(), await payments.agreed(await given.worker())];
  await press((await payments.checkout(subscribed)).url, 'pay');
  await payments.sandbox.deliver();
  for (const days of [12, 1, 2, 1]) {
    clock.advance({ days });
    await server.catchUp();
  }
  expect(await noticesOf(api.as(user))).toEqual([
    expect.stringContaining('trial has ended'),
    expect.stringContaining('trial ends on'),
  ]);
  expect((await api.as(user).get('/me/subscriptions')).body.items).toMatchObject([{ status: 'canceled' }]);
  expect((await noticesOf(api.as(subscribed))).join()).not.toContain('trial');
});
