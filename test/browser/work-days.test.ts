import { expect } from '@playwright/test';
import { succeeded } from '@test/harness/api';
import { expectAccessible, test } from '@test/harness/browser';

test('ten days are posted without weekends, and a later change is proposed to the person hired', async ({
  visit,
  api,
  given,
  clock,
}) => {
  clock.set('2027-03-12T12:00-06:00');
  const poster = await given.contractor();
  const carl = await visit(poster, '/jobs/create');

  await carl.getByLabel('Title').fill('Frame a garage');
  await carl.getByLabel('Description').fill('Two bays.');
  await carl.getByLabel('Trade').selectOption('Drywall');
  await carl.getByLabel('Amount').fill('22');
  await carl.getByLabel('ZIP code').fill('90012');
  await expect(carl.getByLabel('Overtime')).toHaveValue('california');
  await carl.getByLabel('On a date').check();
  await carl.getByLabel('Days in a row').check();
  await carl.getByLabel('First day').fill('2027-03-15');
  await carl.getByLabel('Days of work').fill('10');
  await carl.getByLabel('Start time').fill('22:00');
  await carl.getByLabel('End time').fill('06:00');
  await carl.getByRole('button', { name: 'Post job' }).click();
  await expect(carl.getByRole('alert')).toContainText('These days reach a weekend');
  await carl.getByLabel('No', { exact: true }).check();
  await expect(carl.getByText('10 work days · Last day: Fri, Mar 26')).toBeVisible();
  await expectAccessible(carl);
  await carl.getByRole('button', { name: 'Post job' }).click();
  await expect(carl.getByText(/10:00\sPM – 6:00\sAM · 10 days · Mon–Fri/)).toBeVisible();

  const [job] = (await succeeded(api.as(poster).get('/me/jobs'))).items;
  const { worker, workRecordId } = await given.hire({ job: { ...job, poster } });
  await carl.goto(`/jobs/${job.id}/edit`);
  await expect(carl.getByText('does not change the terms that you agreed')).toBeVisible();
  await carl.getByLabel('First day').fill('2027-03-22');
  await carl.getByLabel('Propose these changes to everyone hired').check();
  await carl.getByRole('button', { name: 'Save changes' }).click();
  await expect(carl.getByText('Your changes are saved')).toBeVisible();

  const luis = await visit(worker, `/jobs/${job.id}`);
  const terms = luis.locator('section', { hasText: 'Your terms' });
  await expect(terms).toContainText(/WhenMon, Mar 15.*The post differs from your terms.*When: Mon, Mar 22/s);
  await expectAccessible(luis);

  const path = `/work-records/${workRecordId}`;
  const [change] = (await succeeded(api.as(worker).get(path))).entries;
  await succeeded(api.as(worker).post(`${path}/entries/${change.id}/confirm`));
  await luis.reload();
  await expect(terms).toContainText('WhenMon, Mar 22');
  await expect(terms).not.toContainText('differs');
});
