import type { ReactNode } from 'react';
import type { Privacy } from '@/features/account/accounts/domain/privacy';
import { useMe } from '@/features/account/accounts/web';
import { BlockedPeople } from '@/features/account/safety/web';
import { useInstantChanges } from '@/platform/web/api/use-instant-changes';
import { useText } from '@/platform/web/language';
import { Labelled } from '@/platform/web/ui/labelled';
import { Section } from '@/platform/web/ui/page';
import { Select } from '@/platform/web/ui/select';
import { TickBox } from '@/platform/web/ui/tick-box';
import { toast } from '@/platform/web/ui/toast';
import { profilesText } from '../locales';
import { profilesApi } from './queries';

const FIELDS = ['profile', 'email', 'phone', 'address', 'skills', 'hourlyRate'] as const;
const SWITCHES = ['locationSharing', 'discoverable'] as const;

export function PrivacySection(): ReactNode {
  const t = useText(profilesText).privacy;
  const [privacy, change] = useInstantChanges('privacy', useMe().privacy, async (changes: Partial<Privacy>) => {
    await profilesApi.setPrivacy(changes);
    toast(t.saved, 'success');
  });
  return (
    <Section id="privacy" title={t.title}>
      <p className="text-muted">{t.lead}</p>
      <div className="grid gap-4 sm:grid-cols-2">
        {FIELDS.map((field) => (
          <Labelled key={field} label={t.fields[field]} hint={t.hints[field]}>
            {(control) => (
              <Select
                {...control}
                options={t.levels}
                value={privacy[field]}
                onChange={({ target }) => change({ [field]: target.value })}
              />
            )}
          </Labelled>
        ))}
      </div>
      {SWITCHES.map((name) => (
        <TickBox
          key={name}
          label={t.switches[name]}
          hint={t.switchHints[name]}
          checked={privacy[name]}
          onChange={({ target }) => change({ [name]: target.checked })}
        />
      ))}
      <hr className="my-1 border-line" />
      <BlockedPeople />
    </Section>
  );
}
