import { removeAvatar } from '@/features/account/files/server/avatar';
import { removeComment } from '@/features/hiring/jobs/server/comments';
import { removeJob } from '@/features/hiring/jobs/server/end-job';
import { removeMessage } from '@/features/hiring/messaging/server/reportable';
import type { Removals } from '@/features/operator/admin/server/moderation';
import { removeProfileText } from '@/features/people/profiles/server/edit-profile';
import { removePortfolio } from '@/features/people/profiles/server/portfolio';
import { removeReply, removeReview } from '@/features/work/reviews/server/reportables';

export const removals: Removals = {
  job: [removeJob],
  comment: [removeComment],
  message: [removeMessage],
  profile: [removeProfileText, removeAvatar, removePortfolio],
  review: [removeReview],
  reply: [removeReply],
};
