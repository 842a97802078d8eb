import { startPlanSandbox } from '@/features/account/billing/server/sandbox';
import { type Api, succeeded } from './api';
import type { Someone } from './given';
import { testWith } from './server';

/** Presses a button on one of the sandbox's pages. */
export function press(url: string, action: string) {
  return fetch(url, { method: 'POST', body: new URLSearchParams({ action }), redirect: 'manual' });
}

export const isPro = async (api: Api, user: Someone) => (await api.as(user).get('/me/pro-status')).body.isPro;
export const billingOf = async (api: Api, user: Someone) => (await api.as(user).get('/me/billing')).body;
/** Of a subscription as Stripe holds it, in milliseconds. */
export const periodEnd = ({ items }) => items.data[0].current_period_end * 1000;

function paymentsOn(sandbox, { api, given, clock, server }) {
  sandbox.connect({ webhookUrl: `${server.url}/webhooks/stripe`, clock: clock.now });
  const call = (user: Someone, name: string, data: unknown) => api.as(user).post(`//functions/${name}`, { data });

  async function agreed(user: Someone) {
    await succeeded(
      api.as(user).post('/me/agreements', { agreements: [{ type: 'subscription_agreement', version: '1.0' }] }),
    );
    return user;
  }

  async function checkout(user: Someone, planId = 'worker-pro-monthly') {
    return (await succeeded(call(user, 'createCheckoutSession', { planId }))).result;
  }

  /** A worker whose trial is over, ready to buy. */
  const buyer = async () => agreed(await given.free(await given.worker()));

  /** Has paid, and every webhook has arrived. */
  async function subscriber(planId?: string) {
    const user = await buyer();
    await press((await checkout(user, planId)).url, 'pay');
    await sandbox.deliver();
    return { ...user, atStripe: sandbox.books.subscriptions.at(-1) };
  }

  async function inPortal(user: Someone, action: string) {
    await press((await succeeded(api.as(user).post('/me/billing/portal'))).url, action);
  }

  return { sandbox, call, agreed, checkout, buyer, subscriber, inPortal };
}

/** A site whose billing is set up against the payment sandbox. Webhooks wait until a test delivers them. */
export function testWithPayments(settings: Record<string, string> = {}) {
  let sandbox: Awaited<ReturnType<typeof startPlanSandbox>>;
  async function withSandbox() {
    sandbox = await startPlanSandbox();
    return { ...sandbox.settings, ...settings };
  }
  return testWith(withSandbox).extend<{ payments: ReturnType<typeof paymentsOn>; calmSandbox: undefined }>({
    payments: [
      async ({ site }, use) => {
        await use(paymentsOn(sandbox, site));
        await sandbox.close();
      },
      { scope: 'file' },
    ],
    // A test must not inherit the outage or the undelivered webhooks of the one before.
    calmSandbox: [
      async ({ payments }, use) => {
        payments.sandbox.books.outbox.length = 0;
        payments.sandbox.isDown = false;
        await use(undefined);
      },
      { auto: true },
    ],
  });
}
