import { getUser } from '@/features/account/accounts/server';
import type { Named } from '@/features/account/notifications/server';
import { type Notice, notify } from '@/features/account/notifications/server';
import type { Scope } from '@/platform/server/context';
import { reviewsText } from '../locales';
import type { ReviewRow } from './tables';

type Kind = keyof typeof reviewsText.en.notices;

function noticeOf(kind: Kind): Notice<Named & { recordId: string }> {
  return {
    kind: `review-${kind}`,
    topic: 'reviews',
    link: ({ recordId }) => `/records/${recordId}`,
    message: ({ name }, language) => reviewsText[language].notices[kind](name),
  };
}

export const reviewNotices: Notice[] = (['written', 'revealed', 'replied'] as const).map(noticeOf);

export async function announce(scope: Scope, kind: Kind, { recordId, authorId, subjectId }: ReviewRow): Promise<void> {
  const [from, to] = kind === 'replied' ? [subjectId, authorId] : [authorId, subjectId];
  const { name } = await getUser(scope, from);
  await notify(scope, to, noticeOf(kind), { recordId, name, personId: from });
}
