import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { type Look, paintOf } from '@/platform/shared/theme';

/** A patch of the screen in a theme of its own. */
export function Themed({ look, className, ...rest }: { look: Look } & ComponentProps<'div'>): ReactNode {
  return <div style={paintOf(look).variables} className={clsx('bg-ground font-sans text-ink', className)} {...rest} />;
}
