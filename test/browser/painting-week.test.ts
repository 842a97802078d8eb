import { expect, type Page } from '@playwright/test';
import { succeeded } from '@test/harness/api';
import { expectAccessible, test } from '@test/harness/browser';
import { phoneJpeg } from '@test/harness/images';

const totals = (page: Page) => page.getByRole('region', { name: /^Total/ });
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const submit = (page: Page) => page.locator('[role=dialog] [type=submit]').click();
async function save(page: Page) {
  await submit(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('a week of painting with rain, overtime, a receipt and cash that both sides log', async ({
  visit,
  api,
  given,
  clock,
}) => {
  test.slow();
  clock.set('2027-03-12T12:00-06:00');
  const job = await given.job({
    poster: await given.contractor(),
    title: 'Paint a frame house',
    category: 'painting',
    address: '6100 S Kedzie Ave',
    pay: { type: 'hourly', minCents: 2200 },
    overtime: 'weekly',
    when: { type: 'dated', date: '2027-03-15', time: '07:00', days: 5 },
  });
  const { poster, worker, workRecordId } = await given.hire({
    job,
    worker: await given.worker({ firstName: 'Rosa', lastName: 'Peña', language: 'es' }),
  });
  const record = `/records/${workRecordId}`;
  const [carl, rosa] = [await visit(poster, record), await visit(worker, record)];

  await test.step('rain moves Monday to Saturday', async () => {
    await button(carl, 'Later week').click();
    await button(carl, /^Mon 15/).click();
    await carl.getByLabel('Move it to').fill('2027-03-20');
    await carl.getByLabel('In your words').fill('Rain all day.');
    await expectAccessible(carl);
    await save(carl);
    await expect(rosa.getByRole('region', { name: '¿Es correcto?' })).toContainText(
      'El lun, 15 de mar pasa al sáb, 20 de mar',
    );
    await expectAccessible(rosa);
    await button(rosa, 'Confirmar').click();
    await expect(rosa.getByRole('region', { name: '¿Es correcto?' })).toHaveCount(0);
  });

  await test.step('both schedules and the calendar feed show it', async () => {
    for (const [page, list, saturday, monday] of [
      [carl, '/posts', /Sat.*20/, /Mon.*15/],
      [rosa, '/my-applications', /sáb.*20/i, /lun.*15/i],
    ] as const) {
      await page.goto(`${list}?tab=schedule&month=2027-03`);
      await expect(page.getByRole('heading', { name: saturday })).toBeVisible();
      await expect(page.getByRole('heading', { name: monday })).toHaveCount(0);
      await page.goto(record);
    }
    const { url } = await succeeded(api.as(worker).put('/me/calendar-feed'));
    const feed = await (await fetch(url)).text();
    expect(feed.match(/(?<=DTSTART:202703)\d\d/g)).toEqual(['16', '17', '18', '19', '20']);
  });

  await test.step('she logs 47 hours, a usual day in two taps', async () => {
    clock.set('2027-03-20T19:00-05:00');
    await rosa.reload();
    await button(rosa, /^mar 16/).click();
    await rosa.getByLabel('Entrada y salida').check();
    await rosa.getByLabel('Entrada', { exact: true }).fill('17:30');
    await rosa.getByLabel('Salida', { exact: true }).fill('07:00');
    await rosa.getByLabel('Minutos de descanso').fill('30');
    await submit(rosa);
    await expect(rosa.getByRole('dialog')).toContainText('después de la entrada');
    await rosa.getByLabel('Entrada', { exact: true }).fill('07:00');
    await rosa.getByLabel('Salida', { exact: true }).fill('17:30');
    await save(rosa);
    await expect(button(rosa, /^mar 16 10/)).toBeVisible();
    for (const day of [/^mié 17/, /^jue 18/, /^vie 19/]) {
      await button(rosa, day).click();
      await save(rosa);
    }
    await button(rosa, 'Anotar horas').click();
    await rosa.getByLabel('Total', { exact: true }).check();
    await rosa.getByLabel('Horas', { exact: true }).fill('7.30');
    await expect(rosa.getByRole('dialog')).toContainText(/¿Qué quiso decir\?.*7 h 30 min/);
    await rosa.getByLabel('Horas', { exact: true }).fill('7 hrs');
    await save(rosa);
    await expect(rosa.locator('section', { hasText: 'Esta semana' })).toContainText('47 h · 7 h extra$1,111');
  });

  await test.step('and the paint, with its receipt', async () => {
    await button(rosa, /Anotar un gasto/).click();
    await rosa.getByLabel('Cantidad').fill('186.40');
    await rosa.getByLabel('¿En qué se gastó?').fill('Pintura');
    await rosa
      .locator('[role=dialog] [type=file]')
      .first()
      .setInputFiles({ name: 'recibo.jpg', mimeType: 'image/jpeg', buffer: await phoneJpeg(600, 900) });
    await expect(rosa.getByRole('button', { name: /^Quitar/ })).toBeVisible();
    await save(rosa);
    await expect(totals(rosa)).toContainText(/^(Totales)?Usted reclama\$1,297\.40/);
    await expectAccessible(rosa);
  });

  await test.step('he confirms each, having seen the receipt', async () => {
    await carl.reload();
    const toAnswer = carl.getByRole('region', { name: 'Is this right?' });
    for (const owed of ['220', '440', '660', '880', '1,111']) {
      await button(carl, 'Confirm').first().click();
      await expect(totals(carl)).toContainText(`$${owed} of it is confirmed`);
    }
    await expect.poll(() => toAnswer.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await button(carl, 'Confirm').click();
    await expect(totals(carl)).toContainText('Still owed$1,297.40');
  });

  await test.step('both log the same $500, and it counts once', async () => {
    await button(carl, 'Log a payment').click();
    await carl.getByLabel('Amount').fill('500');
    await button(rosa, /Anotar un pago/).click();
    await rosa.getByLabel('Cantidad').fill('500');
    await save(carl);
    await expect(rosa.getByRole('dialog')).toContainText('Carl Novak ya anotó esto');
    await save(rosa);
    await button(carl, 'It is the same one').click();

    await expect(totals(carl)).toContainText(/Still owed\$797\.40/);
    await expect(totals(rosa)).toContainText(/Falta pagar\$797\.40/);
    await expect(rosa.getByRole('region', { name: '¿Es correcto?' })).toHaveCount(0);
    await expectAccessible(carl);
  });
});
