import { expect, test } from 'vitest';
import { paintOf } from '@/platform/shared/theme';
import { BUILT_IN_THEMES } from './built-in';
import { weakPairs } from './legibility';

test('every built-in theme can be read, and knows whether it is dark', () => {
  expect(
    Object.values(BUILT_IN_THEMES).map((theme) => [theme.name, paintOf(theme).scheme, weakPairs(theme.colors)]),
  ).toEqual([
    ['Default Light', 'light', []],
    ['Default Dark', 'dark', []],
    ['Ocean', 'light', []],
    ['Forest', 'dark', []],
  ]);
});

test('the warning starts exactly where WCAG draws the line for grey on white', () => {
  const onWhite = (muted: string) => weakPairs({ ...BUILT_IN_THEMES.light.colors, background: '#ffffff', muted });
  expect(onWhite('#767676')).toEqual([]);
  expect(onWhite('#777777')).toEqual([
    { text: 'muted', ground: 'background', ratio: 4.4 },
    { text: 'muted', ground: 'surface', ratio: 4.4 },
  ]);
});
