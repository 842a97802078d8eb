import type { ReactNode } from 'react';
import { formatDollars } from '@/platform/shared/money';
import { useText } from '@/platform/web/language';
import { Badge } from '@/platform/web/ui/badge';
import { Figure, Figures } from '@/platform/web/ui/figures';
import type { Balance } from '../domain/contract';
import { clientsText } from '../locales';

export function BalanceFigures({ balance: { earnedCents, paidCents, owedCents } }: { balance: Balance }): ReactNode {
  const { fields, paidAhead } = useText(clientsText);
  return (
    <Figures>
      <Figure label={fields.earned} value={formatDollars(earnedCents)} />
      <Figure label={fields.paid} value={formatDollars(paidCents)} />
      <Figure
        label={owedCents < 0 ? paidAhead : fields.owed}
        value={formatDollars(Math.abs(owedCents))}
        needsAttention={owedCents > 0}
      />
    </Figures>
  );
}

/** The end of a row: what was earned, over what is still owed. */
export function RowBalance({ balance: { earnedCents, owedCents } }: { balance: Balance }): ReactNode {
  const t = useText(clientsText);
  return (
    <div className="flex shrink-0 flex-col items-end">
      <p className="font-bold tabular-nums">
        <span className="sr-only">{t.fields.earned} </span>
        {formatDollars(earnedCents)}
      </p>
      {owedCents > 0 && <Badge tone="warning">{t.owes(formatDollars(owedCents))}</Badge>}
    </div>
  );
}
