import { eq } from 'drizzle-orm';
import { lockUser } from '@/features/account/accounts/server';
import { inTransaction, type Scope } from '@/platform/server/context';
import { findCustomer, forgetCustomer } from './customers';
import { nullWhenMissing } from './stripe/stripe';
import { saveSubscriptions } from './sync-subscriptions';
import { subscriptions } from './tables';
import { withStripe } from './with-stripe';

/**
 * For an account that is being deleted. Deleting its customer makes Stripe cancel every subscription and drop the
 * cards. Call it outside a transaction. It throws while Stripe is down, and can be called again.
 */
export async function stopBilling(scope: Scope, userId: string): Promise<void> {
  const customer = await findCustomer(scope, userId);
  if (!customer) return;
  await withStripe(scope, (stripe) => stripe.customers.del(customer.stripeCustomerId).catch(nullWhenMissing));
  await inTransaction(scope, async (scope) => {
    const user = await lockUser(scope, userId);
    await forgetCustomer(scope, customer);
    await saveSubscriptions(scope, user, []);
  });
}

/** Once `stopBilling` has succeeded. */
export async function forgetSubscriptions({ db }: Scope, userId: string): Promise<void> {
  await db.delete(subscriptions).where(eq(subscriptions.userId, userId));
}
