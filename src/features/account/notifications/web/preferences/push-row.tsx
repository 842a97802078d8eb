import { BellOff, BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMe } from '@/features/account/accounts/web';
import { useAction } from '@/platform/web/api/use-action';
import { useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import type { Channels } from '../../domain/delivery-contract';
import { pushText } from '../../locales/push';
import { pushStateOf, turnPushOff, turnPushOn } from '../push/device';
import { ChannelRow } from './channel-row';

export function PushRow({ channels }: { channels: Channels }): ReactNode {
  const t = useText(pushText);
  const { id } = useMe();
  const state = pushStateOf(channels);
  const toggle = useAction((wantsOn: boolean) => (wantsOn ? turnPushOn(id, channels) : turnPushOff()));
  return (
    <ChannelRow icon={state === 'on' ? BellRing : BellOff} status={t.states[state]}>
      {(state === 'on' || state === 'off') && (
        <Button variant="secondary" isBusy={toggle.isPending} onClick={() => toggle.run(state === 'off')}>
          {state === 'on' ? t.turnOff : t.turnOn}
        </Button>
      )}
    </ChannelRow>
  );
}
