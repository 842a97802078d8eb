import { useQuery } from '@tanstack/react-query';
import { House, MapPin, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LockedFeature, useEntitled } from '@/features/account/billing/web';
import { AreaMap } from '@/features/reference/places/web';
import { useAction } from '@/platform/web/api/use-action';
import { useText } from '@/platform/web/language';
import { Badge } from '@/platform/web/ui/badge';
import { Button, IconButton } from '@/platform/web/ui/button';
import { Loaded } from '@/platform/web/ui/loaded';
import { Section } from '@/platform/web/ui/page';
import { MAX_ZONES } from '../../domain/choices';
import type { WorkArea } from '../../domain/contract';
import type { ZoneInput } from '../../domain/profile';
import { profilesText } from '../../locales';
import { profilesApi, workAreaQuery } from '../queries';
import { ZoneDialog } from './zone-dialog';

export function ZonesSection(): ReactNode {
  const t = useText(profilesText).zones;
  return (
    <Section title={t.title}>
      <p className="text-muted">{t.lead}</p>
      <Loaded query={useQuery(workAreaQuery)}>{(area) => <Zones area={area} />}</Loaded>
    </Section>
  );
}

function Zones({ area: { home, zones, areZonesInForce } }: { area: WorkArea }): ReactNode {
  const t = useText(profilesText).zones;
  const mayEdit = useEntitled('work-zone');
  // One past the last zone means a new one.
  const [editing, setEditing] = useState<number>();
  const dismiss = (): void => setEditing(undefined);
  const save = useAction((next: ZoneInput[]) => profilesApi.setZones({ zones: next }), {
    done: t.saved,
    onSuccess: dismiss,
  });
  const start = editing === undefined ? undefined : (zones[editing] ?? home);

  return (
    <>
      <AreaMap label={t.map} className="h-64" circles={areZonesInForce || !home ? zones : [home]} />
      <ul className="divide-y divide-line *:flex *:min-h-12 *:items-center *:gap-2">
        {home && !areZonesInForce && (
          <li>
            <House className="text-muted" />
            {t.around(home.miles, home.place)}
          </li>
        )}
        {[...zones.entries()].map(([index, { miles, place }]) => (
          <li key={index}>
            <MapPin className="text-accent" />
            <span className="grow">{t.around(miles, place)}</span>
            {!areZonesInForce && <Badge>{t.paused}</Badge>}
            {mayEdit && <IconButton icon={Pencil} label={t.editNamed(place)} onClick={() => setEditing(index)} />}
            <IconButton
              icon={Trash2}
              label={t.remove(place)}
              disabled={save.isPending}
              onClick={() => save.run(zones.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ul>
      <LockedFeature feature="work-zone">
        {zones.length < MAX_ZONES && (
          <Button variant="secondary" icon={Plus} className="self-start" onClick={() => setEditing(zones.length)}>
            {t.add}
          </Button>
        )}
      </LockedFeature>
      {start && editing !== undefined && (
        <ZoneDialog
          title={zones[editing] ? t.edit : t.add}
          start={start}
          save={{ ...save, run: (zone) => save.run([...zones.slice(0, editing), zone, ...zones.slice(editing + 1)]) }}
          onClose={dismiss}
        />
      )}
    </>
  );
}
