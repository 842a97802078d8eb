import { expect, type Page } from '@playwright/test';
import { BUILT_IN_THEMES } from '@/features/account/themes/domain/built-in';
import { paintOf } from '@/platform/shared/theme';
import { expectAccessible, test } from '../harness/browser';

const ground = (page: Page) => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });

async function saved(page: Page, act: () => Promise<unknown>) {
  await Promise.all([page.waitForResponse('**/api/v1/session'), act()]);
}

/** The page's colour with none of the app's scripts, which is what its first frame shows. */
async function firstFrame(page: Page) {
  const bare = await page.context().newPage();
  await bare.route('**/assets/*.js', (route) => route.abort());
  await bare.goto('/settings');
  const color = await ground(bare);
  await bare.close();
  return color;
}

test('settings show the account, and each built-in theme is readable, kept and painted first', async ({
  visit,
  given,
}) => {
  const user = await given.homeowner();
  const page = await visit(user, '/posts', { colorScheme: 'dark' });
  await page.getByRole('button', { name: 'User menu' }).click();
  await page.getByRole('menuitem', { name: 'Settings' }).click();
  await expect(page.getByRole('definition').filter({ hasText: user.email })).toBeVisible();
  await expect(page.getByText('Trabajos App v1.0.0')).toBeVisible();
  await expect(page.getByText('Current theme: Default Dark, following this device')).toBeVisible();
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(page.getByText('Current theme: Default Light, following this device')).toBeVisible();

  for (const { id, name, ...look } of Object.values(BUILT_IN_THEMES).toReversed()) {
    await saved(page, () => radio(page, name).check());
    const wanted = Object.entries(paintOf(look).variables).filter(([token]) => token.startsWith('--color'));
    const differences = await page.evaluate((pairs) => {
      const probe = document.body.appendChild(document.createElement('i'));
      const resolved = (color: string) => getComputedStyle(Object.assign(probe, { style: `color:${color}` })).color;
      const wrong = pairs.filter(([token, color]) => resolved(`var(${token})`) !== resolved(color));
      probe.remove();
      return wrong;
    }, wanted);
    expect(differences, id).toEqual([]);
    expect(await firstFrame(page), id).toBe(await ground(page));
    await expectAccessible(page);
  }
  const keys = () =>
    page.evaluate(() => ['trabajos-theme', 'trabajos-custom-theme'].map((key) => localStorage.getItem(key)));
  expect(await keys()).toEqual(['light', null]);

  await page.evaluate(() => localStorage.setItem('trabajos-custom-theme', '{"colors":'));
  await page.reload();
  await saved(page, () => radio(page, 'Español').check());
  const elsewhere = await visit(user, '/settings', { colorScheme: 'dark' });
  await expect(elsewhere.getByText('Tema actual: Claro básico')).toBeVisible();
  await expectAccessible(elsewhere);
});

test('a custom theme is previewed, warned about, saved, changed and deleted', async ({ visit, given }) => {
  const user = await given.worker();
  const page = await visit(user, '/settings');
  const usual = await ground(page);
  await page.getByRole('button', { name: 'Create a theme' }).click();
  await page.getByLabel('Background').fill('#222222');
  await expect(page.getByRole('img', { name: 'Preview of the theme' })).toHaveCSS(
    'background-color',
    'rgb(34, 34, 34)',
  );
  await expect(page.getByText('Text on Background: 1 to 1.')).toBeVisible();
  expect(await ground(page)).toBe(usual);

  await page.getByLabel('Background').fill('#fff0f5');
  await expect(page.getByText('Some text will be hard to read')).toHaveCount(0);
  for (const choice of ['Roomy', 'Square', 'None']) await radio(page, choice).check();
  await expectAccessible(page);
  await page.getByLabel('Theme name').fill('Rose');
  await page.getByRole('button', { name: 'Save and use' }).click();
  await expect(radio(page, 'Rose')).toBeChecked();
  await expect(page.locator('section.card').first()).toHaveCSS('border-radius', '4px');
  await expect(page.locator('section.card').first()).not.toHaveCSS('box-shadow', /1px 2px/);
  await expectAccessible(page);
  expect(await firstFrame(page)).toBe('rgb(255, 240, 245)');

  const elsewhere = await visit(user, '/settings');
  await elsewhere.getByRole('button', { name: 'Edit theme' }).click();
  await elsewhere.getByLabel('Background').fill('#f0fff5');
  await elsewhere.getByRole('button', { name: 'Save and use' }).click();
  await expect(elsewhere.locator('html')).toHaveCSS('background-color', 'rgb(240, 255, 245)');

  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(radio(page, 'Rose')).toHaveCount(0);
  await expect(page.locator('html')).toHaveCSS('background-color', usual);
});
