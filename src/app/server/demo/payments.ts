import { join } from 'node:path';
import { startPlanSandbox } from '@/features/account/billing/server/sandbox';
import { SANDBOX_PAGES } from '@/features/account/billing/server/stripe/sandbox/sandbox';
import type { Feature } from '@/platform/server/feature';
import { featureName } from '@/platform/shared/feature-name';

const DELIVERY_MS = 2000;

/** The payment sandbox, with its pages on the demo's own address so that a phone on the network reaches them too. */
export async function startDemoPayments(
  dataDir: string,
): Promise<{ settings: Record<string, string>; feature: Feature }> {
  const sandbox = await startPlanSandbox(join(dataDir, 'payment-sandbox.json'));
  return {
    settings: sandbox.settings,
    feature: {
      name: featureName('payment-sandbox'),
      mount(app, { settings, publicUrl, clock }) {
        app.all(`${SANDBOX_PAGES}/*`, (c) => sandbox.fetch(c.req.raw));
        const host = { '0.0.0.0': '127.0.0.1', '::': '[::1]', '::1': '[::1]' }[settings.HOST] ?? settings.HOST;
        sandbox.connect({
          webhookUrl: `http://${host}:${settings.PORT}/webhooks/stripe`,
          pagesOrigin: publicUrl,
          clock,
        });
        setInterval(sandbox.deliver, DELIVERY_MS).unref();
      },
    },
  };
}
