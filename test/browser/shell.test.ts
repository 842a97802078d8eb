import { expect } from '@playwright/test';
import { expectAccessible, openBuiltSite, test } from '@test/harness/browser';

test('the guard sends each person where they belong', async ({ visit, given, clock }) => {
  const stranger = await visit(null, '/no/such/page');
  await expect(stranger).toHaveURL('/welcome');
  await expect(stranger.getByRole('heading', { name: 'For workers' })).toBeVisible();
  await expectAccessible(stranger);
  await stranger.getByRole('link', { name: 'Privacy' }).click();
  await expect(stranger.getByRole('heading', { level: 1 })).toHaveText('Privacy Policy');

  const newcomer = await visit(await given.newcomer(), '/jobs?query=roof');
  await expect(newcomer.getByText('Your profile needs to be complete before continuing.')).toBeVisible();
  await expect(newcomer).toHaveURL('/onboarding?redirect=%2Fjobs%3Fquery%3Droof');

  await expect(await visit(await given.homeowner(), '/my-applications')).toHaveURL('/posts');
  const worker = await visit(await given.worker(), '/jobs/create');
  await expect(worker).toHaveURL('/jobs');
  await expect(worker.getByRole('link', { name: 'Jobs', exact: true })).toHaveAttribute('aria-current', 'page');

  await test.step('a year on, the agreements are asked for again, and nothing else', async () => {
    clock.advance({ days: 366 });
    await worker.goto('/my-applications');
    await expect(worker.getByText('Legal agreements are required to use this platform')).toBeVisible();
    await expect(worker.getByRole('checkbox')).toHaveCount(5);
    for (const box of await worker.getByRole('checkbox').all()) await box.check();
    await worker.getByRole('button', { name: 'Accept and continue' }).click();
    await expect(worker).toHaveURL('/my-applications');
  });

  await test.step('a compliance check that fails locks nobody out', async () => {
    await worker.route('**/me/compliance', (route) => route.abort());
    await worker.reload();
    await expect(worker.getByText('You have not applied to a job yet')).toBeVisible();
  });
});

test('logging in returns to the page that was asked for, with the theme and language of the account', async ({
  visit,
  api,
  given,
}) => {
  const { body } = await api.post('//api/auth/sign-up/email', {
    name: 'Rosa Díaz',
    email: 'rosa@example.com',
    password: 'ladder-7',
  });
  await given.onboarded(body, { trades: ['tile'] });

  const page = await visit(null, '/notifications');
  await page.getByLabel('Email').fill('rosa@example.com');
  await page.getByLabel('Password', { exact: true }).fill('ladder-8');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Invalid login credentials.');
  await page.getByLabel('Password', { exact: true }).fill('ladder-7');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/notifications');

  await page.getByRole('button', { name: 'User menu' }).click();
  await page.getByRole('menuitem', { name: 'Theme' }).click();
  await page.getByRole('menuitemradio', { name: 'Dark' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect.poll(async () => (await api.as(body).get('/me')).body.theme).toBe('dark');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'User menu' }).click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expect(page.getByRole('dialog', { name: 'Confirm Logout' })).toContainText('Are you sure you want to log out?');
  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(page.getByText('You have been logged out successfully')).toBeVisible();
  await expect(page).toHaveURL('/welcome');
  await page.getByRole('link', { name: 'Log in' }).click();
  await expect(page.getByLabel('Email')).toBeVisible();

  await api.as(body).patch('/me', { language: 'es' });
  const elsewhere = await visit(body, '/notifications');
  await expect(elsewhere.getByRole('heading', { level: 1 })).toHaveText('Notificaciones');
  await expect(elsewhere.locator('html')).toHaveAttribute('data-theme', 'dark');

  await test.step('a sign-in that ends leads to the login page', async () => {
    await given.sql('delete from sessions where user_id = $1', [body.user.id]);
    // Not a click, because a read that is under way may have led there already.
    await elsewhere.evaluate(() => history.pushState({}, '', '/my-applications'));
    await expect(elsewhere).toHaveURL(/\/login\?redirect=/);
  });
});

test('with features switched off, a new contractor meets no way to them', async ({ visit }) => {
  const off = { FEATURE_JOB_POSTING: 'off', FEATURE_MESSAGING: 'off', FEATURE_WORKER_PROFILES: 'off' };
  const { server, api, given, close } = await openBuiltSite(off);
  try {
    const carl = await given.newcomer('Carl Novak');
    await api.as(carl).patch('/me', { userType: 'contractor', firstName: 'Carl', lastName: 'Novak' });
    await given.agreementsAccepted(carl);
    const page = await visit(carl, `${server.url}/onboarding`);
    await page.getByRole('button', { name: 'Continue' }).click();
    await page.getByLabel('ZIP code').fill('60629');
    await page.getByLabel('Business name').fill('Novak Roofing');
    await page.getByRole('button', { name: 'Finish' }).click();
    await page.getByRole('button', { name: 'Continue' }).click();

    const waysIn = page.locator('a[href="/jobs/create"], a[href="/messages"], a[href="/workers"]');
    for (const [address, shown] of [
      ['/posts', 'You have not posted a job yet'],
      ['/profile/contractor', 'Novak Roofing'],
      ['/analytics', 'Nothing happened in this period'],
    ]) {
      await page.goto(address);
      await expect(page.getByRole('main')).toContainText(shown);
      await expect(waysIn, address).toHaveCount(0);
    }
    await page.close();
  } finally {
    await close();
  }
});
