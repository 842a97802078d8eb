import L from 'leaflet';
import type { Point } from '../../domain/geo';
import { asText } from './base-layers';

const PIN_SPACING_PX = 56;

export interface Pin extends Point {
  id: string;
  label: string;
  place: string;
}

export interface PinActions {
  /** The name of a marker, for screen readers. */
  describe(count: number, place: string): string;
  onSelect(ids: string[]): void;
}

/** Pins that would overlap at the present zoom share one marker, which shows their number. */
export function markersFor(map: L.Map, pins: Pin[], { describe, onSelect }: PinActions): L.Marker[] {
  const groups: { first: Pin; at: L.Point; ids: string[] }[] = [];
  for (const pin of pins) {
    const at = map.project(pin);
    const near = groups.find((group) => group.at.distanceTo(at) < PIN_SPACING_PX);
    if (near) near.ids.push(pin.id);
    else groups.push({ first: pin, at, ids: [pin.id] });
  }
  return groups.map(({ first, ids }) => {
    const html = asText(ids.length > 1 ? String(ids.length) : first.label);
    const marker = L.marker(first, {
      icon: L.divIcon({ className: 'pin', html, iconSize: [44, 44] }),
      title: describe(ids.length, first.place),
    });
    return marker
      .on('click', () => onSelect(ids))
      .on('keydown', ({ originalEvent }) => originalEvent.key === 'Enter' && onSelect(ids));
  });
}
