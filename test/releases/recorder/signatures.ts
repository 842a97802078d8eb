import { createHmac } from 'node:crypto';
import { SAMPLE_SETTINGS } from '../sample-site';

const { PUBLIC_URL, STRIPE_WEBHOOK_SECRET, TWILIO_AUTH_TOKEN, FACEBOOK_CLIENT_SECRET } = SAMPLE_SETTINGS;

export function fromStripe(event: object, now: Date) {
  const time = Math.floor(now.getTime() / 1000);
  const signature = createHmac('sha256', STRIPE_WEBHOOK_SECRET)
    .update(`${time}.${JSON.stringify(event)}`)
    .digest('hex');
  const headers = { 'stripe-signature': `t=${time},v1=${signature}` };
  return { method: 'POST', path: '/webhooks/stripe', headers, json: event };
}

export function fromTwilio(From: string, Body: string) {
  const path = '/webhooks/twilio';
  const signature = createHmac('sha1', TWILIO_AUTH_TOKEN).update(`${PUBLIC_URL}${path}Body${Body}From${From}`);
  return { method: 'POST', path, headers: { 'x-twilio-signature': signature.digest('base64') }, form: { From, Body } };
}

export function fromFacebook(userId: string) {
  const payload = Buffer.from(JSON.stringify({ algorithm: 'HMAC-SHA256', user_id: userId })).toString('base64url');
  const signature = createHmac('sha256', FACEBOOK_CLIENT_SECRET).update(payload).digest('base64url');
  return { method: 'POST', path: '/webhooks/facebook/deletion', form: { signed_request: `${signature}.${payload}` } };
}
