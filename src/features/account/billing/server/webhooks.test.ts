import { isPro, periodEnd, press, testWithPayments } from '@test/harness/payments';
import fc from 'fast-check';
import { describe, expect } from 'vitest';

const test = testWithPayments({ LOG_LEVEL: 'silent' });

describe('webhooks', () => {
  async function paidUnheard(payments) {
    const user = await payments.buyer();
    await press((await payments.checkout(user)).url, 'pay');
    const events = payments.sandbox.books.outbox.splice(0);
    const [created, updated] = ['created', 'updated'].map((type) =>
      events.find((event) => event.type === `customer.subscription.${type}`),
    );
    return { user, created, updated };
  }

  test('that arrive as updated, created, updated leave the subscription active', async ({ api, payments }) => {
    const { user, created, updated } = await paidUnheard(payments);
    expect(created.data.object.status).toBe('incomplete');
    for (const event of [updated, created, updated]) {
      expect((await payments.sandbox.send(event)).status).toBe(200);
      expect(await isPro(api, user)).toBe(true);
    }
  });

  test('that are forged, stale or malformed get a 400 and change nothing', async ({
    api,
    clock,
    given,
    payments,
    server,
  }) => {
    const { user, updated } = await paidUnheard(payments);
    const [{ sign }, body] = [payments.sandbox, JSON.stringify(updated)];
    const signed = (text) => [text, sign(text)];
    const requests = [
      [body, ''],
      [body, sign(body).replace(/v1=.*/, `v1=${'0'.repeat(64)}`)],
      [`${body} `, sign(body)],
      [body, sign(body, new Date(clock.now().getTime() - 301_000))],
      ...[
        '{"id":',
        'null',
        '{}',
        JSON.stringify({ ...updated, id: '\0' }),
        JSON.stringify({ ...updated, data: 1 }),
        ' '.repeat(1_100_000) + body,
      ].map(signed),
    ];
    for (const [text, signature] of requests) {
      const reply = await fetch(`${server.url}/webhooks/stripe`, {
        method: 'POST',
        body: text,
        headers: { 'stripe-signature': signature },
      });
      expect(reply.status, text.slice(0, 40)).toBe(400);
    }
    expect(await isPro(api, user)).toBe(false);
    expect(await given.sql('select from stripe_events where id = $1', [updated.id])).toEqual([]);
  });

  test('are tried again after a failure, and ignored when repeated or not ours', async ({ api, payments }) => {
    const [{ user, updated }, { sandbox }] = [await paidUnheard(payments), payments];
    sandbox.isDown = true;
    expect((await sandbox.send(updated)).status).toBe(503);
    sandbox.isDown = false;
    await sandbox.send(updated);
    expect(await isPro(api, user)).toBe(true);

    // With Stripe down, only an event that needs no call can succeed.
    sandbox.isDown = true;
    for (const event of [updated, { ...updated, id: 'evt_other', data: { object: { customer: 'cus_other' } } }]) {
      expect((await sandbox.send(event)).status).toBe(200);
    }
  });

  test("in any order, with repeats and losses, end at the provider's state once reconciled", {
    timeout: 300_000,
  }, async ({ api, clock, given, payments, server }) => {
    const { sandbox } = payments;
    const step = fc.record({
      action: fc.constantFrom(
        'subscribe',
        'cancel',
        'cancel-now',
        'declining-card',
        'working-card',
        'resume',
        'wait',
        'wait',
      ),
      days: fc.integer({ min: 1, max: 40 }),
      // Picks among all events so far, so an event can come late, twice or never.
      deliveries: fc.array(fc.nat(), { maxLength: 3 }),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 7 }), async (steps) => {
        // Reconciliation reads every customer, so the earlier ones would only slow it.
        await given.sql('delete from billing_customers');
        clock.reset();
        const { user, created, updated } = await paidUnheard(payments);
        const [events, { customer }] = [[created, updated], created.data.object];
        for (const { action, days, deliveries } of steps) {
          if (action === 'wait') clock.advance({ days });
          else if (action === 'resume') await api.as(user).post('/me/billing/resume');
          else if (action !== 'subscribe') await payments.inPortal(user, action);
          else {
            const { result } = (await payments.call(user, 'createCheckoutSession', { planId: 'worker-pro-monthly' }))
              .body;
            if (result) await press(result.url, 'pay');
          }
          sandbox.passTime();
          events.push(...sandbox.books.outbox.splice(0).filter(({ data }) => data.object.customer === customer));
          await Promise.all(deliveries.map((pick) => sandbox.send(events[pick % events.length])));
        }
        await server.catchUp();

        const theirs = sandbox.books.subscriptions.filter((one) => one.customer === customer);
        const ours = (await api.as(user).get('/me/subscriptions')).body.items.filter(
          ({ stripeCustomerId }) => stripeCustomerId,
        );
        expect(
          Object.fromEntries(ours.map((one) => [one.id, [one.status, one.currentPeriodEnd, one.cancelAtPeriodEnd]])),
        ).toEqual(
          Object.fromEntries(theirs.map((one) => [one.id, [one.status, periodEnd(one), one.cancel_at !== null]])),
        );
        const wasPaidFor = (one) => sandbox.books.invoices.find(({ id }) => id === one.latest_invoice).amount_paid > 0;
        expect(await isPro(api, user)).toBe(
          theirs.some(
            (one) => (one.status === 'trialing' || wasPaidFor(one)) && periodEnd(one) > clock.now().getTime(),
          ),
        );
        expect(theirs.filter(({ status }) => status !== 'canceled').length).toBeLessThanOrEqual(1);
      }),
      { seed: 20_270_315, numRuns: 20 },
    );
  });
});
