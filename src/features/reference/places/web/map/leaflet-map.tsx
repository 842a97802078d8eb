import 'leaflet/dist/leaflet.css';
import './map.css';
import { useQuery } from '@tanstack/react-query';
import L from 'leaflet';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { language, textNow } from '@/platform/web/language';
import type { Point } from '../../domain/geo';
import { placesText } from '../../locales';
import { mapSourceQuery } from '../queries';
import { addBaseLayers } from './base-layers';
import { markersFor, type Pin, type PinActions } from './pins';

const METERS_PER_MILE = 1609.344;
const LOWER_48 = L.latLngBounds([25, -124], [49, -67]);

export interface MapProps {
  circles?: (Point & { miles: number })[];
  /** The view fits the pins if there are any, and else the circles. */
  pins?: PinActions & { items: Pin[] };
  onTap?(point: Point): void;
  onTiles?(tiles: 'loaded' | 'failed'): void;
}

export default function LeafletMap({ circles = [], pins, onTap, onTiles }: MapProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<L.Map>();
  const { data: source } = useQuery(mapSourceQuery);
  const tap = useEffectEvent(({ lat, lng }: Point) => onTap?.({ lat, lng }));
  const report = useEffectEvent((tiles: 'loaded' | 'failed') => onTiles?.(tiles));

  useEffect(() => {
    if (!element.current || !source) return;
    const { zoomIn, zoomOut } = textNow(placesText);
    // Leaflet's zoom animation throws when the map is removed in the middle of it.
    const created = L.map(element.current, {
      zoomControl: false,
      zoomAnimation: false,
      maxZoom: 14,
      minZoom: 2,
    }).fitBounds(LOWER_48);
    created.attributionControl.setPrefix(false);
    L.control.zoom({ zoomInTitle: zoomIn, zoomOutTitle: zoomOut }).addTo(created);
    created.on('click', ({ latlng }) => tap(latlng.wrap()));
    const removal = new AbortController();
    void addBaseLayers(created, source, language.get(), removal.signal, report);
    setMap(created);
    return () => {
      removal.abort();
      created.remove();
    };
  }, [source]);

  const draw = useEffectEvent((on: L.Map) => {
    const reaches = circles.map((circle) =>
      L.circle(circle, { radius: circle.miles * METERS_PER_MILE, className: 'reach', interactive: false }),
    );
    return L.layerGroup([...reaches, ...(pins ? markersFor(on, pins.items, pins) : [])]).addTo(on);
  });
  const frame = useEffectEvent((on: L.Map) => {
    const areas = pins?.items.length
      ? pins.items.map((pin) => L.latLng(pin).toBounds(4000))
      : circles.map((circle) => L.latLng(circle).toBounds(2 * circle.miles * METERS_PER_MILE));
    on.fitBounds(
      areas.reduce((all, area) => all.extend(area), areas[0] ?? LOWER_48),
      { animate: false, padding: [24, 24] },
    );
  });

  // Compared by content, so that a render with equal props leaves the view where the user put it.
  const content = JSON.stringify([circles, pins?.items]);
  useEffect(() => {
    if (!map || !content) return;
    frame(map);
    let drawn = draw(map);
    const redraw = (): void => {
      drawn.remove();
      drawn = draw(map);
    };
    map.on('zoomend', redraw);
    return () => {
      map.off('zoomend', redraw);
      drawn.remove();
    };
  }, [map, content]);

  return <div ref={element} className="area-map" />;
}
