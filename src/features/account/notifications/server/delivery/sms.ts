import { and, eq, ne } from 'drizzle-orm';
import { bodyLimit } from 'hono/body-limit';
import { type Scope, type Services, scopeOf } from '@/platform/server/context';
import type { HttpApp } from '@/platform/server/http/request';
import { authorize } from '@/platform/shared/errors';
import { deliveryText } from '../../locales/delivery';
import { smsNumbers } from '../tables';
import { digestTitleOf, lineOf, linkOf, type Parcel } from './parcel';
import { isFromTwilio, sendText } from './twilio';

const REPLIES_PATH = '/webhooks/twilio';
const MAX_BYTES = 32 * 1024;
const STOP_WORDS = ['STOP', 'STOPALL', 'UNSUBSCRIBE', 'CANCEL', 'END', 'QUIT', 'REVOKE', 'OPTOUT', 'ALTO', 'PARAR'];
const START_WORDS = ['START', 'UNSTOP'];

export async function sendSms(scope: Scope, parcel: Parcel): Promise<void> {
  const { db, services } = scope;
  const { id, language } = parcel.reader;
  const [number] = await db.select().from(smsNumbers).where(eq(smsNumbers.userId, id));
  if (number?.status !== 'confirmed') return;
  const heading = ['Trabajos', digestTitleOf(parcel), lineOf(parcel)].filter(Boolean).join(': ');
  const text = [heading, services.publicUrl + linkOf(parcel), deliveryText[language].smsStop].join('\n');
  if ((await sendText(services, number.phone, text)) === 'stopped') await setStatus(scope, number.phone, 'stopped');
}

async function setStatus({ db }: Scope, phone: string, status: 'confirmed' | 'stopped'): Promise<void> {
  await db
    .update(smsNumbers)
    .set({ status })
    .where(and(eq(smsNumbers.phone, phone), ne(smsNumbers.status, 'unconfirmed')));
}

/** Twilio answers STOP and START itself, and passes them on here. */
export function mountSmsReplies(app: HttpApp, services: Services): void {
  app.post(REPLIES_PATH, bodyLimit({ maxSize: MAX_BYTES, onError: (c) => c.body(null, 413) }), async (c) => {
    const fields = new URLSearchParams(await c.req.text());
    const signature = c.req.header('x-twilio-signature') ?? '';
    authorize(isFromTwilio(services.settings, services.publicUrl + REPLIES_PATH, fields, signature));
    const word = (fields.get('OptOutType') ?? fields.get('Body') ?? '').replace(/[^a-z]/gi, '').toUpperCase();
    const phone = fields.get('From') ?? '';
    if (STOP_WORDS.includes(word)) await setStatus(scopeOf(services), phone, 'stopped');
    if (START_WORDS.includes(word)) await setStatus(scopeOf(services), phone, 'confirmed');
    return c.body('<Response/>', 200, { 'content-type': 'text/xml' });
  });
}
