import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { Look } from '@/platform/shared/theme';
import { useText } from '@/platform/web/language';
import { Badge } from '@/platform/web/ui/badge';
import { buttonClass } from '@/platform/web/ui/button';
import { Callout } from '@/platform/web/ui/callout';
import { MIN_CONTRAST, weakPairs } from '../domain/legibility';
import { themesText } from '../locales';
import { Themed } from './themed';

/** Only this patch takes the form's values, so that the editor stays readable whatever is tried. */
export function ThemePreview(): ReactNode {
  const { preview, contrast, colors: names } = useText(themesText);
  const look = useWatch({ compute: (values: Look) => structuredClone(values) });
  const weak = weakPairs(look.colors).map(({ text, ground, ratio }) =>
    contrast.pair(names[text], names[ground], ratio),
  );
  return (
    <>
      <div className="-top-6 z-10 -my-2 bg-surface py-2 [@media(min-height:600px)]:sticky">
        <Themed look={look} role="img" aria-label={preview.label} className="rounded-card border border-line p-3">
          <div className="card flex flex-col gap-2 p-3">
            <div className="flex items-center justify-between gap-2">
              <p className="font-display text-xl font-bold text-accent">{preview.pay}</p>
              <Badge tone="danger">{preview.urgent}</Badge>
            </div>
            <div className="flex items-end justify-between gap-2">
              <div className="min-w-0 leading-snug">
                <p className="font-semibold">{preview.job}</p>
                <p className="text-sm text-muted">{preview.detail}</p>
              </div>
              <span className={buttonClass('primary', 'shrink-0')}>{preview.action}</span>
            </div>
          </div>
        </Themed>
      </div>
      <div aria-live="polite" className="empty:-mt-5">
        {weak.length > 0 && (
          <Callout
            tone="warning"
            icon={TriangleAlert}
            title={contrast.weak}
            detail={[...weak, contrast.aim(MIN_CONTRAST)].join(' ')}
          />
        )}
      </div>
    </>
  );
}
