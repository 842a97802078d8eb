import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { onDemand } from '@/platform/web/on-demand';
import type { MapProps } from './map/leaflet-map';

const LeafletMap = onDemand(async () => (await import('./map/leaflet-map')).default);

/** Leaflet is downloaded only when a map is on screen. */
export function AreaMap({ label, className, ...map }: MapProps & { label: string; className: string }): ReactNode {
  return (
    <section
      aria-label={label}
      className={clsx('isolate overflow-hidden rounded-card border border-line bg-sunken', className)}
    >
      <LeafletMap {...map} />
    </section>
  );
}
