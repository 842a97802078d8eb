import { CircleCheck } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Theme } from '@/platform/shared/theme';
import { useText } from '@/platform/web/language';
import { themesText } from '../locales';
import { themeName } from './theme-name';
import { Themed } from './themed';

interface GalleryProps {
  themes: Theme[];
  current: Theme;
  onChoose(theme: Theme): void;
}

export function ThemeGallery({ themes, current, onChoose }: GalleryProps): ReactNode {
  const t = useText(themesText);
  const group = useId();
  return (
    <fieldset aria-label={t.gallery} className="grid min-w-0 grid-cols-2 gap-3 sm:grid-cols-4">
      {themes.map((theme) => (
        <label
          key={theme.id}
          className="relative overflow-hidden rounded-control border border-edge/50 outline-offset-2 outline-accent has-checked:border-accent has-checked:text-accent has-checked:ring-1 has-focus-visible:outline-2"
        >
          <input
            type="radio"
            name={group}
            checked={theme.id === current.id}
            onChange={() => onChoose(theme)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
          <Themed look={theme} aria-hidden className="p-2.5">
            <div className="card flex items-center gap-2 px-2.5 py-2">
              <span className="grow font-display text-lg font-bold">Aa</span>
              <span className="h-5 w-9 rounded-control bg-accent" />
            </div>
          </Themed>
          <span className="flex items-center justify-between gap-1 px-2.5 py-2 text-sm font-semibold">
            <span className="truncate">{themeName(theme, t)}</span>
            {theme.id === current.id && <CircleCheck className="size-4" />}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
