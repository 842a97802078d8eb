import { A_PDF } from '../../harness/images';
import { multipartOf } from '../../harness/uploads';
import type { Question } from '../observe/ask';
import { SAMPLE_SETTINGS } from '../sample-site';
import { PHONE } from './last-minutes';
import { fromFacebook, fromStripe, fromTwilio } from './signatures';

const OBJECTS = '/v0/b/trabajos/o';
const objectAt = (name: string) => `${OBJECTS}/${encodeURIComponent(name)}`;
const post = (path: string, more = {}) => ({ method: 'POST', path, ...more });

/** A use of each route that the OpenAPI document does not describe, in an order in which all of them work. */
export async function otherRoutes(
  { given, stripe, agreementVersions },
  { people, loose },
  now: Date,
): Promise<Question[]> {
  const [feed] = await given.sql('select token from calendar_feeds where user_id = $1', [people.worker.id]);
  const [license] = await given.sql(`select id from verifications where kind = 'license'`);
  const [{ id: subscriptionId, customer }] = stripe.books.subscriptions;
  const event = { id: 'evt_sample', type: 'customer.subscription.updated', data: { object: { customer } } };
  const agreements = [{ type: 'subscription_agreement', version: agreementVersions.subscription_agreement }];
  return [
    { path: '/healthz' },
    { path: '/readyz' },
    { path: '/metrics', headers: { authorization: `Bearer ${SAMPLE_SETTINGS.METRICS_TOKEN}` } },
    { path: `/j/${loose.job.id}` },
    { path: `/j/${loose.job.id}?lang=es` },
    { path: `/api/calendar.ics?token=${feed.token}` },
    { as: 'admin', path: `/api/verifications/${license.id}/documents/0` },
    { path: loose.unsubscribePath },
    post(loose.unsubscribePath, { form: { 'List-Unsubscribe': 'One-Click' } }),
    ...storage(people.worker, loose.upload),
    post('/api/v1/me/agreements', { as: 'spanishWorker', json: { agreements } }),
    post('/functions/createCheckoutSession', {
      as: 'spanishWorker',
      json: { data: { planId: 'worker-pro-monthly' } },
      isFresh: true,
    }),
    post('/functions/cancelSubscription', { as: 'subscriber', json: { data: { subscriptionId } } }),
    fromStripe(event, now),
    fromTwilio(PHONE, 'STOP'),
    fromFacebook('1234567890'),
    ...signIn(people.spanishWorker),
  ];
}

function storage(worker, upload): Question[] {
  const name = `users/${worker.id}/documents/sample.pdf`;
  const { type, body } = multipartOf(A_PDF, { contentType: 'application/pdf' }, 'sample-boundary');
  const command = (commands: string, more = {}) => ({ 'x-goog-upload-command': commands, ...more });
  const begin = post(`${OBJECTS}?name=${encodeURIComponent(name)}`);
  return [
    { path: `${OBJECTS}?prefix=${encodeURIComponent(`users/${worker.id}/photos/`)}&delimiter=%2F` },
    post(upload.session, { headers: command('query') }),
    post(upload.session, {
      headers: command('upload, finalize', { 'x-goog-upload-offset': String(upload.offset) }),
      base64: upload.rest.toString('base64'),
      isFresh: true,
    }),
    { path: `${objectAt(upload.path)}?alt=media` },
    {
      ...begin,
      headers: command('start', {
        'x-goog-upload-protocol': 'resumable',
        'x-goog-upload-header-content-length': '100',
      }),
    },
    {
      ...begin,
      headers: { 'x-goog-upload-protocol': 'multipart', 'content-type': type },
      base64: body.toString('base64'),
      isFresh: true,
    },
    { path: `${objectAt(name)}?alt=media`, headers: { range: 'bytes=0-7' } },
    { method: 'PATCH', path: objectAt(name), json: { metadata: { label: 'sample' } }, isFresh: true },
    { method: 'DELETE', path: objectAt(name) },
  ].map((question) => ({ ...question, headers: { authorization: `Firebase ${worker.token}`, ...question.headers } }));
}

function signIn({ email, password, token }): Question[] {
  return [
    post('/api/auth/sign-in/email', { json: { email, password }, isFresh: true }),
    post('/api/auth/sign-up/email', {
      json: { email: 'new@example.com', password, name: 'Nina Sample' },
      isFresh: true,
    }),
    ...['google', 'facebook'].flatMap((provider) => [
      { path: `/api/auth/sign-in/${provider}` },
      { path: `/api/auth/callback/${provider}?code=sample&state=sample` },
    ]),
    post('/api/auth/sign-up/social', { json: { email: 'social@example.com' }, isRefused: true }),
    { path: '/api/v1/me/unread-messages', headers: { cookie: `__Secure-trabajos.session_token=${token}` } },
    post('/api/auth/sign-out', { as: 'spanishWorker', json: {} }),
    { as: 'spanishWorker', path: '/api/v1/me', isRefused: true },
  ];
}
