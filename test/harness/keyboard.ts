import { expect, type Locator } from '@playwright/test';

const MOST_TABS = 80;

/** Presses Tab until the control has the focus, and checks that a person could see it there. */
export async function tabTo(control: Locator) {
  await expect(control).toBeVisible();
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < MOST_TABS && !(await hasFocus()); tabs++) await control.page().keyboard.press('Tab');
  await expectFocusInView(control);
}

/** Nothing that stays on screen, such as a bar or a sheet's button, lies over it. */
export async function expectFocusInView(control: Locator) {
  await expect(control).toBeFocused();
  const coveredBy = () =>
    control.evaluate((element) => {
      const { x, y, width, height } = element.getClientRects()[0];
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      return element.contains(onTop) ? null : (onTop?.outerHTML ?? 'the edge of the screen');
    });
  await expect.poll(coveredBy).toBeNull();
}

export async function press(control: Locator, key = 'Enter') {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

/** Reaching a field by Tab selects what it holds, so the text replaces that. */
export async function typeInto(field: Locator, text: string) {
  await tabTo(field);
  await field.page().keyboard.insertText(text);
}
