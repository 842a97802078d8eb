import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startServer } from '@/app/server/start';
import { startPaymentSandbox } from '@/features/account/billing/server/stripe/sandbox/sandbox';
import { temporaryFolder } from '../harness/embedded-template';
import { openMailbox } from '../harness/mailbox';
import { openTwilio } from '../harness/phones';

/** Recorded links and signatures were made with these, so they cannot change. Nothing is sent to the public address. */
export const SAMPLE_SETTINGS = {
  PUBLIC_URL: 'https://jobs.example.com',
  PLAN_LIMITS: 'on',
  METRICS_TOKEN: 'sample-metrics-token',
  STRIPE_WEBHOOK_SECRET: 'sample-stripe-secret',
  TWILIO_AUTH_TOKEN: 'sample-twilio-token',
  GOOGLE_CLIENT_ID: 'sample-google-client',
  GOOGLE_CLIENT_SECRET: 'sample-google-secret',
  FACEBOOK_CLIENT_ID: 'sample-facebook-client',
  FACEBOOK_CLIENT_SECRET: 'sample-facebook-secret',
};

const PRICES = Object.fromEntries(
  ['WORKER', 'HOMEOWNER', 'CONTRACTOR'].flatMap((role) =>
    Object.entries({ MONTHLY: 'month', ANNUAL: 'year' }).map(([period, interval]) => {
      const name = `sample_${role}_${period}`.toLowerCase();
      const price = { id: `price_${name}`, product: `prod_${name}`, nickname: name, active: true, currency: 'usd' };
      return [
        `STRIPE_PRICE_${role}_${period}`,
        { ...price, unit_amount: 1999, recurring: { interval, interval_count: 1 } },
      ];
    }),
  ),
);

/** The site has texts of its own, so that a release can revise the ones that ship without changing its answers. */
async function writeAgreements(folder: string, versions: Record<string, string>) {
  await writeFile(join(folder, 'versions.json'), JSON.stringify(versions));
  for (const type of Object.keys(versions)) {
    await writeFile(join(folder, `${type}.en.md`), `# Sample ${type}\n\nA sample text.\n`);
    await writeFile(join(folder, `${type}.es.md`), `# Muestra ${type}\n\nUn texto de muestra.\n`);
  }
}

/** The site that a release is recorded on and later checked on, with every provider on loopback. */
export async function openSampleSite(
  settings: Record<string, string>,
  agreementVersions: Record<string, string>,
  clock: () => Date,
) {
  const agreements = await temporaryFolder();
  await writeAgreements(agreements.path, agreementVersions);
  const mailbox = await openMailbox();
  const twilio = await openTwilio(SAMPLE_SETTINGS.TWILIO_AUTH_TOKEN);
  const stripe = await startPaymentSandbox(PRICES);
  const providers = { ...mailbox.settings, ...twilio.settings, ...stripe.settings };
  const server = await startServer(
    { ...settings, ...providers, ...SAMPLE_SETTINGS, AGREEMENTS_DIR: agreements.path },
    { clock },
  );
  const url = `http://127.0.0.1:${server.services.settings.PORT}`;
  stripe.connect({ webhookUrl: `${url}/webhooks/stripe`, clock });

  async function close() {
    await server.stop();
    await Promise.all([mailbox.close(), twilio.close(), stripe.close(), agreements.remove()]);
  }
  return { server: { ...server, url }, mailbox, twilio, stripe, close };
}
