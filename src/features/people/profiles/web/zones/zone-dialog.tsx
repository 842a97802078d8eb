import { useQuery } from '@tanstack/react-query';
import { type FormEvent, type ReactNode, useState } from 'react';
import type { Point } from '@/features/reference/places/domain/geo';
import { placesText } from '@/features/reference/places/locales';
import { AreaMap, PlaceField, placesQuery } from '@/features/reference/places/web';
import { toFailure } from '@/platform/web/api/failure';
import { queryClient } from '@/platform/web/api/query-client';
import type { Action } from '@/platform/web/api/use-action';
import { useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import { Dialog } from '@/platform/web/ui/dialog';
import { Labelled } from '@/platform/web/ui/labelled';
import { useSettled } from '@/platform/web/use-settled';
import { ZONE_MILES } from '../../domain/choices';
import type { ZoneInput } from '../../domain/profile';
import { profilesText } from '../../locales';

interface ZoneDialogProps {
  title: string;
  start: ZoneInput;
  save: Action<ZoneInput>;
  onClose(): void;
}

export function ZoneDialog({ title, start, save, onClose }: ZoneDialogProps): ReactNode {
  const t = useText(profilesText);
  const { unknownPlace, whichPlace } = useText(placesText);
  const [tapped, setTapped] = useState<Point>(start);
  const [typed, setTyped] = useState('');
  const [miles, setMiles] = useState(start.miles);
  const [error, setError] = useState<string>();
  const text = typed.trim();
  const settled = useSettled(text);
  const places = useQuery({ ...placesQuery(settled), enabled: settled.length >= 3 });
  const { lat, lng } = (places.data?.length === 1 && places.data[0]) || tapped;

  function choose(next: string): void {
    setTyped(next);
    setError(undefined);
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    try {
      const [found, another] = text ? await queryClient.fetchQuery(placesQuery(text)) : [tapped];
      if (found && !another) save.run({ lat: found.lat, lng: found.lng, miles });
      else setError(found ? whichPlace : unknownPlace(text));
    } catch (failure) {
      setError(toFailure(failure).message);
    }
  }

  return (
    <Dialog title={title} description={t.zones.hint} onClose={onClose}>
      <form onSubmit={submit} className="flex flex-col gap-4">
        <AreaMap
          label={title}
          className="h-56"
          circles={[{ lat, lng, miles }]}
          onTap={(point) => {
            setTapped(point);
            choose('');
          }}
        />
        <PlaceField value={typed} error={error} placeholder="" onChange={choose} />
        <Labelled label={t.zones.radius(miles)}>
          {(control) => (
            <input
              {...control}
              {...ZONE_MILES}
              type="range"
              step={5}
              className="h-11"
              value={miles}
              onChange={({ target }) => setMiles(target.valueAsNumber)}
            />
          )}
        </Labelled>
        <Button type="submit" isBusy={save.isPending}>
          {t.save}
        </Button>
      </form>
    </Dialog>
  );
}
