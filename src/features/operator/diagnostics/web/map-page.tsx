import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { AreaMap, mapSourceQuery } from '@/features/reference/places/web';
import { useText } from '@/platform/web/language';
import { ErrorDisplay } from '@/platform/web/ui/error-display';
import { Loaded } from '@/platform/web/ui/loaded';
import { diagnosticsText } from '../locales';
import { DiagnosticPage, Findings } from './parts';

const CHICAGO = [{ lat: 41.88, lng: -87.63, miles: 25 }];
const TONES = { waiting: 'neutral', loaded: 'success', failed: 'danger' } as const;

export function MapPage(): ReactNode {
  const t = useText(diagnosticsText).map;
  const [tiles, setTiles] = useState<keyof typeof TONES>('waiting');
  return (
    <DiagnosticPage name="map">
      <Loaded query={useQuery(mapSourceQuery)}>
        {({ google }) => (
          <>
            <div className="card p-4">
              <Findings
                items={[
                  { label: t.provider, value: google ? 'Google Maps' : t.tileServer },
                  { label: t.tiles, value: t.states[tiles], tone: TONES[tiles] },
                ]}
              />
            </div>
            {tiles === 'failed' && <ErrorDisplay severity="warning" message={google ? t.checkKey : t.checkUrl} />}
            <AreaMap label={t.title} className="h-80" circles={CHICAGO} onTiles={setTiles} />
          </>
        )}
      </Loaded>
    </DiagnosticPage>
  );
}
