import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONES, type Tone } from './tones';

interface CalloutProps {
  tone: Tone;
  icon: LucideIcon;
  title: string;
  detail?: ReactNode;
  role?: 'alert' | 'status';
  /** A small button in the corner, such as one that hides it. */
  corner?: ReactNode;
  /** Its buttons. */
  children?: ReactNode;
}

export function Callout({ tone, icon: Icon, title, detail, role, corner, children }: CalloutProps): ReactNode {
  return (
    <div role={role} className={clsx('flex gap-3 rounded-card border border-current/20 p-4', TONES[tone])}>
      <Icon className="mt-0.5" />
      <div className="min-w-0 grow">
        {corner && <div className="float-right -mt-2.5 -mr-2.5 -mb-2.5">{corner}</div>}
        <p className="font-bold">{title}</p>
        {detail && <p className="text-ink">{detail}</p>}
        <div className="mt-3 flex flex-wrap gap-2 empty:hidden">{children}</div>
      </div>
    </div>
  );
}
