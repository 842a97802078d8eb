import { createHmac } from 'node:crypto';
import { z } from 'zod';
import type { Services } from '@/platform/server/context';
import type { Settings } from '@/platform/server/settings';
import { isSameSecret } from '@/platform/server/tokens';

const TIMEOUT_MS = 10_000;
const REPLIED_STOP = 21610;

const refusal = z.object({ code: z.number().optional() }).catch({});

export function canSendSms({ TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN, TWILIO_FROM }: Settings): boolean {
  return Boolean(TWILIO_ACCOUNT_SID && TWILIO_AUTH_TOKEN && TWILIO_FROM);
}

/** Throws when another try could work. */
export async function sendText(
  { settings, log }: Services,
  to: string,
  text: string,
): Promise<'sent' | 'stopped' | 'refused'> {
  if (!canSendSms(settings)) return 'refused';
  const { TWILIO_API_URL, TWILIO_ACCOUNT_SID: account, TWILIO_AUTH_TOKEN: token, TWILIO_FROM: from = '' } = settings;
  const response = await fetch(new URL(`/2010-04-01/Accounts/${account}/Messages.json`, TWILIO_API_URL), {
    method: 'POST',
    headers: { authorization: `Basic ${btoa(`${account}:${token}`)}` },
    body: new URLSearchParams({ To: to, [from.startsWith('MG') ? 'MessagingServiceSid' : 'From']: from, Body: text }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const { code } = refusal.parse(await response.json().catch(() => undefined));
  if (response.ok) return 'sent';
  if (response.status !== 400) throw new Error(`A text was not sent: ${response.status} ${code ?? ''}`);
  if (code === REPLIED_STOP) return 'stopped';
  log.warn({ component: 'sms', code }, 'Twilio refused a text for good');
  return 'refused';
}

export function isFromTwilio(settings: Settings, url: string, fields: URLSearchParams, signature: string): boolean {
  if (!settings.TWILIO_AUTH_TOKEN) return false;
  const sorted = new URLSearchParams(fields);
  sorted.sort();
  const signed = url + [...sorted].flat().join('');
  return isSameSecret(signature, createHmac('sha1', settings.TWILIO_AUTH_TOKEN).update(signed).digest('base64'));
}
