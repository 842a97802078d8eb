import { useQuery } from '@tanstack/react-query';
import { BellRing, Mail, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { accountsApi, useMe } from '@/features/account/accounts/web';
import { useAction } from '@/platform/web/api/use-action';
import { useText } from '@/platform/web/language';
import { Button, IconButton } from '@/platform/web/ui/button';
import { Callout } from '@/platform/web/ui/callout';
import type { Channels } from '../../domain/delivery-contract';
import { pushText } from '../../locales/push';
import { channelsQuery, pushStateOf, turnPushOn } from './device';
import { offeredTo } from './offering';

export function Offer(): ReactNode {
  const t = useText(pushText);
  const { id, notificationPreferences } = useMe();
  const channels = useQuery(channelsQuery).data;
  const enable = (method: 'push' | 'email'): Promise<unknown> =>
    accountsApi.update({ notificationPreferences: { deliveryMethods: { [method]: true } } });
  const push = useAction((known: Channels) => turnPushOn(id, known).then(() => enable('push')), { done: t.states.on });
  const email = useAction(() => enable('email'), { done: t.offer.emailOn });

  const offersPush = channels && pushStateOf(channels) === 'off';
  const offersEmail = channels?.email.isAvailable && !notificationPreferences.deliveryMethods.email;
  if (!offersPush && !offersEmail) return null;
  return (
    <div className="mx-auto max-w-5xl px-4 pt-4 print:hidden">
      <Callout
        tone="info"
        icon={BellRing}
        title={t.offer.title}
        detail={t.offer.detail}
        corner={<IconButton icon={X} label={t.offer.later} onClick={() => offeredTo.set(null)} />}
      >
        {offersPush && (
          <Button isBusy={push.isPending} onClick={() => push.run(channels)}>
            {t.turnOn}
          </Button>
        )}
        {offersEmail && (
          <Button variant="secondary" icon={Mail} isBusy={email.isPending} onClick={() => email.run()}>
            {t.offer.email}
          </Button>
        )}
      </Callout>
    </div>
  );
}
