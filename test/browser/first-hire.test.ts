import { expect } from '@playwright/test';
import { expectAccessible, test } from '@test/harness/browser';

test('a homeowner posts, a worker applies in Spanish, and the address shows only after the hire', async ({
  visit,
  given,
}) => {
  await given.job({ title: 'Stain a cedar pergola in Houston', category: 'painting', postalCode: '77002' });
  await given.job({ title: 'Unclog a kitchen drain', postalCode: '97202' });

  const helen = await visit(null, '/');
  await test.step('the homeowner signs up and onboards', async () => {
    await expect(helen).toHaveURL('/welcome');
    await helen.getByRole('link', { name: 'Hire someone' }).click();
    await helen.getByLabel('Full name').fill("Helen O'Brien");
    await helen.getByLabel('Email').fill(' Helen@Example.com ');
    await helen.getByLabel('Password', { exact: true }).fill('garden-gate');
    await helen.getByRole('button', { name: 'Create account' }).click();

    await expect(helen.getByRole('radio', { name: 'Homeowner' })).toBeChecked();
    await expectAccessible(helen);
    await helen.getByRole('button', { name: 'Continue' }).click();
    await expect(helen.getByRole('checkbox', { checked: false })).toHaveCount(5);
    await helen.getByRole('button', { name: 'Accept and continue' }).click();
    await expect(helen.getByText('Check each box to continue')).toHaveCount(5);
    await expectAccessible(helen);
    for (const box of await helen.getByRole('checkbox').all()) await box.check();
    await helen.getByRole('button', { name: 'Accept and continue' }).click();

    await helen.getByLabel('ZIP code').fill('97211');
    await helen.getByRole('button', { name: 'Finish' }).click();
    await expect(helen.getByText('Your 14-day Pro trial')).toBeVisible();
  });

  await test.step('she posts a job', async () => {
    await helen.getByRole('button', { name: 'Post a job' }).click();
    await helen.getByLabel('Title').fill('Stain a cedar pergola');
    await helen.getByLabel('Description').fill('About 12 by 14 feet. I have the stain.');
    await helen.getByLabel('Trade').selectOption('Painting');
    await helen.getByLabel('Fixed price').check();
    await helen.getByLabel('Amount').fill('$1,500');
    await helen.getByText('More details').click();
    await helen.getByLabel('Street address').fill('4120 NE Alberta St');
    await expectAccessible(helen);
    await helen.getByRole('button', { name: 'Post job' }).click();
    await expect(helen.getByText('No applicants yet')).toBeVisible();
  });

  const maria = await visit(null, '/welcome', { locale: 'es-MX' });
  await test.step('the worker signs up and onboards in Spanish', async () => {
    await maria.getByRole('link', { name: 'Buscar trabajo' }).click();
    await maria.getByLabel('Nombre completo').fill('María de la Cruz Peña');
    await maria.getByLabel('Correo').fill('maria@example.com');
    await maria.getByLabel('Contraseña', { exact: true }).fill('brocha-gorda');
    await maria.keyboard.press('Enter');
    await maria.getByRole('button', { name: 'Continuar' }).click();
    await expect(maria.getByRole('checkbox')).toHaveCount(5);
    for (const box of await maria.getByRole('checkbox').all()) await box.check();
    await maria.getByRole('button', { name: 'Aceptar y continuar' }).click();
    await maria.getByLabel('Código postal').fill('97202');
    await maria.getByLabel('Pintura').check();
    await expectAccessible(maria);
    await maria.getByRole('button', { name: 'Terminar' }).click();
    await maria.getByRole('button', { name: 'Buscar trabajo' }).click();
  });

  await test.step('she finds the job by word and distance, and applies', async () => {
    await expect(maria.getByRole('article')).toHaveCount(2);
    await maria.getByRole('combobox').fill('pergola');
    await maria.keyboard.press('Enter');
    await maria.getByRole('button', { name: 'Filtros' }).click();
    await maria.getByLabel('Distancia').selectOption('10');
    await maria.locator('[role=dialog] [type=submit]').click();
    await expect(maria).toHaveURL(/query=pergola&location=97202&radius=10/);
    await expect(maria.getByRole('article')).toHaveText([/\$1,500.*Stain a cedar pergola.*Portland, OR · A 6 mi/]);

    await maria.getByRole('link', { name: 'Stain a cedar pergola' }).click();
    await maria.getByRole('button', { name: 'Solicitar' }).click();
    await maria.getByLabel('Tengo mis propias herramientas.').check();
    await expectAccessible(maria);
    await maria.getByRole('button', { name: 'Enviar solicitud' }).click();
    await expect(maria.getByRole('link', { name: 'Ver solicitud' })).toBeVisible();
    await expect(maria.getByText('Alberta')).toHaveCount(0);
  });

  await test.step('the homeowner hires her', async () => {
    await helen.goto('/notifications');
    await expect(helen.getByText('María de la Cruz Peña applied to “Stain a cedar pergola”')).toBeVisible();
    await helen.getByRole('link', { name: 'View', exact: true }).click();
    await expect(helen.getByText('I have my own tools.')).toBeVisible();
    await helen.getByRole('button', { name: 'Hire' }).click();
    await expect(helen.getByRole('dialog')).toContainText('You agree to pay $1,500 for the job.');
    await helen.getByRole('dialog').getByRole('button', { name: 'Hire' }).click();
    await expect(helen.getByText('You hired María de la Cruz Peña')).toBeVisible();
  });

  await test.step('the worker sees the hire and the address', async () => {
    await maria.reload();
    await expect(maria.getByText('4120 NE Alberta St')).toBeVisible();
    await maria.getByRole('link', { name: 'Ver solicitud' }).click();
    await maria.getByRole('link', { name: 'registro de trabajo' }).click();
    await expect(maria).toHaveURL(/\/records\//);
    await expect(maria.getByText('4120 NE Alberta St')).toBeVisible();
    await expectAccessible(maria);
  });
});
