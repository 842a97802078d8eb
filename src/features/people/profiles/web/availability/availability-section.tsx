import { useQuery } from '@tanstack/react-query';
import { Clock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LockedFeature, useEntitled } from '@/features/account/billing/web';
import { formatTimeOfDay } from '@/platform/shared/dates';
import { useInstantChanges } from '@/platform/web/api/use-instant-changes';
import { useLanguage, useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import { Loaded } from '@/platform/web/ui/loaded';
import { Section } from '@/platform/web/ui/page';
import { TickBox } from '@/platform/web/ui/tick-box';
import type { Calendar } from '../../domain/availability';
import type { Availability, Profile } from '../../domain/profile';
import { profilesText } from '../../locales';
import { availabilityQuery, profilesApi } from '../queries';
import { HoursDialog } from './hours-dialog';
import { MonthCalendar } from './month-calendar';

const BESIDE = 'grid items-start gap-4 sm:grid-cols-[1fr_20rem] sm:gap-6';

/** Someone else's calendar, if they keep one and are taking work. */
export function AvailabilitySection({ profile: { calendar, isAvailable } }: { profile: Profile }): ReactNode {
  const t = useText(profilesText).availability;
  if (!calendar || !isAvailable) return null;
  return (
    <Section title={t.title}>
      <div className={BESIDE}>
        <WeeklyHours calendar={calendar} />
        <MonthCalendar calendar={calendar} />
      </div>
    </Section>
  );
}

export function OwnAvailabilitySection(): ReactNode {
  return (
    <Section title={useText(profilesText).availability.title}>
      <Loaded query={useQuery(availabilityQuery)}>{(saved) => <AvailabilityEditor saved={saved} />}</Loaded>
    </Section>
  );
}

function AvailabilityEditor({ saved }: { saved: Availability }): ReactNode {
  const t = useText(profilesText).availability;
  const [shown, change] = useInstantChanges('availability', saved, profilesApi.setAvailability);
  const [isEditing, setEditing] = useState(false);
  const mayEdit = useEntitled('calendar-availability');
  const { isAvailable, weeklyHours, daysOff } = shown;
  const toggle = (day: string): void =>
    change({ daysOff: daysOff.includes(day) ? daysOff.filter((one) => one !== day) : [...daysOff, day] });

  return (
    <>
      <TickBox
        label={t.isAvailable}
        checked={isAvailable}
        onChange={({ target }) => change({ isAvailable: target.checked })}
      />
      <LockedFeature feature="calendar-availability" />
      {(mayEdit || weeklyHours.length + daysOff.length > 0) && (
        <div className={BESIDE}>
          <WeeklyHours calendar={shown}>
            {mayEdit && (
              <Button variant="secondary" icon={Clock} className="self-start" onClick={() => setEditing(true)}>
                {t.editHours}
              </Button>
            )}
          </WeeklyHours>
          <div className="flex flex-col gap-2">
            <MonthCalendar calendar={shown} onToggle={mayEdit ? toggle : undefined} />
            {mayEdit && <p className="text-sm text-muted">{t.daysOffHint}</p>}
          </div>
        </div>
      )}
      {isEditing && <HoursDialog calendar={shown} onClose={() => setEditing(false)} />}
    </>
  );
}

function WeeklyHours({ calendar, children }: { calendar: Calendar; children?: ReactNode }): ReactNode {
  const t = useText(profilesText).availability;
  const language = useLanguage();
  return (
    <div className="flex flex-col gap-2 sm:pt-2.5">
      <h3 className="font-bold">{t.weeklyHours}</h3>
      {calendar.weeklyHours.length === 0 && <p className="text-muted">{t.anyDay}</p>}
      <dl className="divide-y divide-line text-sm empty:hidden">
        {[...new Set(calendar.weeklyHours.map(({ day }) => day))].map((weekday) => (
          <div key={weekday} className="grid grid-cols-[1fr_auto] gap-x-3 py-1.5">
            <dt className="text-muted">{t.weekdays[weekday]}</dt>
            {calendar.weeklyHours
              .filter(({ day }) => day === weekday)
              .map(({ from, to }) => (
                <dd key={from} className="col-start-2 text-right font-semibold">
                  {`${formatTimeOfDay(from, language)} – ${formatTimeOfDay(to, language)}`}
                </dd>
              ))}
          </div>
        ))}
      </dl>
      {children}
    </div>
  );
}
