import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export function ChannelRow(props: { icon: LucideIcon; status: string; children?: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2 rounded-control bg-sunken p-3">
      <props.icon className="text-muted" />
      <p className="grow basis-48">{props.status}</p>
      {props.children}
    </div>
  );
}
