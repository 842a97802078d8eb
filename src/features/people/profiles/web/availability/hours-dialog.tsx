import type { ReactNode } from 'react';
import { WEEKDAYS, type Weekday } from '@/platform/shared/days';
import { phrase } from '@/platform/shared/language';
import { Checkbox } from '@/platform/web/forms/choices';
import { TextField } from '@/platform/web/forms/fields';
import { Form } from '@/platform/web/forms/form';
import { useAppForm } from '@/platform/web/forms/use-app-form';
import { useText } from '@/platform/web/language';
import { Dialog } from '@/platform/web/ui/dialog';
import type { Calendar } from '../../domain/availability';
import { availability } from '../../domain/profile';
import { profilesText } from '../../locales';
import { profilesApi } from '../queries';

type Week = Record<Weekday, { works: boolean; from: string; to: string }>;

function weekOf({ weeklyHours }: Calendar): Week {
  const entries = WEEKDAYS.map((day) => {
    const hours = weeklyHours.find((one) => one.day === day);
    const works = weeklyHours.length > 0 ? Boolean(hours) : day !== 'sat' && day !== 'sun';
    return [day, { works, from: hours?.from ?? '08:00', to: hours?.to ?? '17:00' }];
  });
  return Object.fromEntries(entries);
}

export function HoursDialog({ calendar, onClose }: { calendar: Calendar; onClose(): void }): ReactNode {
  const { availability: t, save } = useText(profilesText);
  const form = useAppForm({
    defaultValues: weekOf(calendar),
    schema: availability.pick({ weeklyHours: true }),
    toInput(week, read) {
      const weeklyHours = WEEKDAYS.filter((day) => week[day].works).map((day) => ({ ...week[day], day }));
      const backwards = phrase(profilesText, (text) => text.problems.hours);
      for (const { day, from, to } of weeklyHours) if (!from || from >= to) read.reject(`${day}.to`, backwards);
      return { weeklyHours };
    },
    submit: profilesApi.setAvailability,
    done: t.saved,
    onSuccess: onClose,
  });
  const week = form.fields.watch();
  return (
    <Dialog title={t.weeklyHours} onClose={onClose}>
      <Form form={form} submitLabel={save} className="gap-3!">
        {WEEKDAYS.map((day) => (
          <div key={day} className="grid grid-cols-2 items-start gap-x-2 sm:grid-cols-[7.5rem_1fr_1fr]">
            <div className="max-sm:col-span-2">
              <Checkbox name={`${day}.works`} label={t.weekdays[day]} />
            </div>
            {week[day].works &&
              (['from', 'to'] as const).map((end) => (
                <div key={end} className="[&_label]:sr-only">
                  <TextField name={`${day}.${end}`} type="time" label={t[end](t.weekdays[day])} />
                </div>
              ))}
          </div>
        ))}
      </Form>
    </Dialog>
  );
}
