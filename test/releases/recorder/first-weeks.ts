import { succeeded } from '../../harness/api';
import { busyPeople } from '../../harness/busy-people';
import { A_PDF, picture } from '../../harness/images';
import { storageAt } from '../../harness/uploads';
import { ask } from '../observe/ask';
import { fromStripe } from './signatures';
import { startWorkRecords } from './work-records';

const PASSWORD = 'sample-password';
const sample = (firstName: string) => ({ firstName, lastName: 'Sample' });

/** Fills the site from May 4 to the evening of May 20, with every task run and every sweep done. */
export async function playFirstWeeks(site) {
  const { api, given, clock, server } = site;
  clock.set('2026-05-04T15:00:00Z');
  const busy = await busyPeople(site, (field) => `Sample ${field}`, {
    worker: { ...sample('Luis'), phone: '312 555 0191' },
    contractor: sample('Carl'),
    homeowner: sample('Helen'),
  });
  const { worker, contractor, homeowner, admin } = busy;
  const people = {
    worker,
    contractor,
    homeowner,
    admin,
    spanishWorker: await signedUpWorker(site),
    subscriber: await subscriber(site),
    deletedHirer: await given.homeowner(sample('Dora')),
    deletedWorker: await given.worker(sample('Diego')),
  };
  for (const { email } of [worker, contractor, homeowner]) {
    await succeeded(api.as(admin).post('/admin/grants', { email, until: '2027-05-04' }));
  }
  await fillProfiles(site, people);
  const carryOut = await startWorkRecords(site, people);
  await server.catchUp();

  clock.set('2026-05-11T22:00:00Z');
  await carryOut('firstWeek');
  await succeeded(api.as(people.deletedHirer).post('/me/deletion', {}));
  await server.catchUp();

  // An entry becomes overdue only some days after its reminder.
  clock.set('2026-05-16T17:00:00Z');
  await server.catchUp();

  clock.set('2026-05-20T23:30:00Z');
  await server.catchUp();
  await carryOut('lastDay');
  return { people, busy };
}

/** On the free plan, with a password, and told of things by mail. */
async function signedUpWorker({ api, given }) {
  const credentials = { email: 'maria@example.com', password: PASSWORD };
  const { token, user } = await succeeded(
    api.post('//api/auth/sign-up/email', { ...credentials, name: 'María Sample' }),
  );
  const profile = { userType: 'worker', ...sample('María'), trades: ['painting', 'plumbing'], language: 'es' };
  const notificationPreferences = { deliveryMethods: { email: true } };
  return given.free(
    await given.onboarded({ id: user.id, token, ...credentials }, { ...profile, notificationPreferences }),
  );
}

async function subscriber({ api, given, stripe, server, clock }) {
  const user = await given.free(await given.worker(sample('Saul')));
  const agreements = (await succeeded(api.get('/agreements'))).items.filter(
    ({ type }) => type === 'subscription_agreement',
  );
  await succeeded(api.as(user).post('/me/agreements', { agreements }));
  const data = { planId: 'worker-pro-monthly' };
  const { result } = await succeeded(api.as(user).post('//functions/createCheckoutSession', { data }));
  await fetch(result.url, { method: 'POST', body: new URLSearchParams({ action: 'pay' }), redirect: 'manual' });
  for (const event of stripe.books.outbox.splice(0)) await ask(server.url, {}, fromStripe(event, clock.now()));
  return user;
}

async function fillProfiles({ api, server }, { worker, contractor, admin, subscriber }) {
  const luis = api.as(worker);
  const weeklyHours = [{ day: 'mon', from: '07:00', to: '16:00' }];
  await succeeded(luis.patch('/me/availability', { weeklyHours, daysOff: ['2026-05-25'] }));
  await succeeded(luis.put('/me/work-zones', { zones: [{ lat: 41.78, lng: -87.71, miles: 20 }] }));
  await succeeded(luis.patch('/me/privacy', { phone: 'connections', hourlyRate: 'public' }));
  await succeeded(luis.put(`/me/blocks/${subscriber.id}`));
  const large = await storageAt(server.url, worker).stored('photos', await picture(1700, 1100).jpeg().toBuffer());
  await succeeded(luis.put('/me/portfolio', { photos: [{ path: large, caption: 'A sample with every copy' }] }));

  const client = await succeeded(luis.post('/me/clients', { name: 'Sample Client', email: 'client@example.com' }));
  for (const paidCents of [0, 7500, 12_000]) {
    const work = { title: 'Sample outside work', date: '2026-05-02', earnedCents: 12_000, paidCents };
    await succeeded(luis.post(`/clients/${client.id}/work`, work));
  }

  const documents = [await storageAt(server.url, contractor).stored('documents', A_PDF)];
  await succeeded(api.as(contractor).post('/me/verification', { kind: 'license', documents }));
  const [newest] = (await succeeded(api.as(admin).get('/admin/verifications'))).items.filter(
    ({ kind }) => kind === 'license',
  );
  await succeeded(api.as(admin).post(`/admin/verifications/${newest.id}/approve`, { validUntil: '2027-05-04' }));
  await succeeded(
    api
      .as(subscriber)
      .post('/me/saved-searches', { name: 'Pintura', search: { category: 'painting' }, hasAlerts: true }),
  );
}
