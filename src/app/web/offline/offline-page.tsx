import { CalendarDays, MapPin, RotateCw, UserRound, WifiOff } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { formatWhen } from '@/features/hiring/jobs/domain/format';
import { formatRelativeDate } from '@/platform/shared/dates';
import { useLanguage, useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import { Page } from '@/platform/web/ui/page';
import { type KeptHire, keptHires } from './kept';
import { offlineText } from './locales';

const PROBE_MS = 3000;

/** A full load, because a browser does not fetch a script again once it has failed. */
function tryAgain(): void {
  if (location.pathname === '/offline') location.replace('/');
  else location.reload();
}

export function OfflinePage(): ReactNode {
  const t = useText(offlineText);
  const language = useLanguage();
  const kept = keptHires();

  useEffect(() => {
    // The browser's `online` event says nothing of a weak signal that mends, or of a server that comes back.
    const timer = setInterval(
      () =>
        fetch('/readyz').then(
          ({ ok }) => ok && tryAgain(),
          () => {},
        ),
      PROBE_MS,
    );
    return () => clearInterval(timer);
  }, []);

  return (
    <Page title={t.title} heading={null}>
      <div className="flex flex-col items-center gap-3 py-10 text-center">
        <WifiOff className="size-10 text-muted" />
        <h1 className="text-2xl">{t.title}</h1>
        <p className="text-muted">{t.lead}</p>
        <Button variant="secondary" icon={RotateCw} onClick={tryAgain}>
          {t.tryAgain}
        </Button>
      </div>
      {kept && (
        <section className="flex flex-col gap-3">
          <div className="flex flex-wrap items-baseline justify-between gap-2">
            <h2 className="text-lg">{t.hires}</h2>
            <p className="text-sm text-muted">{t.keptAt(formatRelativeDate(kept.keptAt, language))}</p>
          </div>
          {kept.hires.length === 0 && <p className="text-muted">{t.noHires}</p>}
          {kept.hires.map((hire) => (
            <Hire key={hire.id} hire={hire} />
          ))}
        </section>
      )}
    </Page>
  );
}

function Hire({ hire: { title, otherParty, when, address, town } }: { hire: KeptHire }): ReactNode {
  const t = useText(offlineText);
  return (
    <article className="card flex flex-col gap-2 p-4">
      <h3 className="text-lg">{title}</h3>
      <p className="flex gap-2">
        <MapPin className="mt-0.5 text-accent" />
        <span>
          <span className="block font-bold">{address ?? t.noAddress}</span>
          {town}
        </span>
      </p>
      <p className="flex items-center gap-2">
        <CalendarDays className="text-muted" />
        {formatWhen(when, useLanguage())}
      </p>
      <p className="flex items-center gap-2">
        <UserRound className="text-muted" />
        {otherParty}
      </p>
    </article>
  );
}
