import { z } from 'zod';
import { requiredText } from '@/platform/shared/schemas';
import { COLOR_TOKENS, FONTS, RADII, SHADOWS, SPACINGS, type ThemeColor } from '@/platform/shared/theme';

function keyOf<Key extends string>(choices: Record<Key, unknown>): z.ZodEnum<{ [K in Key]: K }> {
  return z.enum(Object.keys(choices) as Key[]);
}

const color = z
  .string()
  .toLowerCase()
  .regex(/^#[0-9a-f]{6}$/)
  .meta({ examples: ['#b83d0b'] });
const colors = Object.fromEntries(Object.keys(COLOR_TOKENS).map((name) => [name, color]));

/** A theme as its maker writes it. */
export const themeDesign = z.object({
  name: requiredText(40),
  colors: z.object(colors as Record<ThemeColor, typeof color>),
  fonts: z.object({ body: keyOf(FONTS), heading: keyOf(FONTS) }),
  spacing: keyOf(SPACINGS),
  borderRadius: keyOf(RADII),
  shadows: keyOf(SHADOWS),
});
export type ThemeDesign = z.output<typeof themeDesign>;

export const theme = themeDesign.extend({ id: z.string() });
