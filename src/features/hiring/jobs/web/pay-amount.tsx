import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useLanguage } from '@/platform/web/language';
import { payParts } from '../domain/format';
import type { Pay } from '../domain/pay';

export function PayAmount({ pay, isLarge }: { pay: Pay; isLarge?: boolean }): ReactNode {
  const { amount, unit } = payParts(pay, useLanguage());
  return (
    <p className="leading-tight">
      <span className={clsx('font-display font-extrabold tracking-tight', isLarge ? 'text-3xl' : 'text-xl')}>
        {amount}
      </span>{' '}
      <span className="whitespace-nowrap text-muted">{unit}</span>
    </p>
  );
}
