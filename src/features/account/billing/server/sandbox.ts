import { PLANS } from '../domain/plans';
import { billingText } from '../locales';
import { priceSetting } from './prices';
import { type PaymentSandbox, startPaymentSandbox } from './stripe/sandbox/sandbox';

/** The payment sandbox, selling the six plans. */
export function startPlanSandbox(file?: string): Promise<PaymentSandbox> {
  const prices = PLANS.map((plan) => [
    priceSetting(plan),
    {
      id: `price_sandbox_${plan.id.replaceAll('-', '_')}`,
      product: `prod_sandbox_${plan.role}`,
      nickname: billingText.en.plans[plan.role].name,
      active: true,
      currency: 'usd',
      unit_amount: plan.priceCents,
      recurring: { interval: plan.interval, interval_count: 1 },
    },
  ]);
  return startPaymentSandbox(Object.fromEntries(prices), file);
}
