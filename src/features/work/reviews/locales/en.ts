import { counted } from '@/platform/shared/language';

export const en = {
  title: 'Reviews',
  empty: 'No reviews yet. Only someone who shared a work record can write one.',
  count: (count: number) => counted(count, 'review', 'reviews'),
  stars: (count: number) => counted(count, 'star', 'stars'),
  share: (stars: string, count: number) => `${stars}: ${counted(count, 'review', 'reviews')}`,
  about: { worker: 'Client', hirer: 'Did the work' },
  write: {
    title: (name: string) => `How was it with ${name}?`,
    blind: 'Neither of you sees the other’s review until both are in, or 14 days have passed.',
    theyWrote: (name: string, date: string) => `${name} has reviewed you. Write yours by ${date} to read it now.`,
    rating: 'Rating',
    verdicts: ['Very bad', 'Bad', 'Fair', 'Good', 'Excellent'],
    text: 'Your review',
    hints: {
      worker: 'Were they on time, and was the work good? It is public and cannot be edited.',
      hirer: 'Was the job as described, and were you paid on time? It is public and cannot be edited.',
    },
    send: 'Send review',
    sent: 'Review sent',
  },
  hidden: (name: string, date: string) => `Only you can see this until ${name} writes a review, or until ${date}.`,
  reply: {
    action: 'Reply',
    title: (name: string) => `Reply to ${name}`,
    lead: 'You can reply once. It is public and cannot be edited.',
    text: 'Your reply',
    send: 'Send reply',
    from: (name: string) => `Reply from ${name}`,
  },
  problems: { rating: 'Choose from 1 to 5 stars', text: 'Write a few words' },
  refusals: {
    'not-ended': 'You can write a review once the work has ended.',
    'no-work': 'No work was logged or completed, so there is nothing to review.',
    'already-reviewed': 'You have already reviewed this work.',
    'too-late': 'The 14 days are over and their review is public. You can reply to it.',
    'already-replied': 'You have already replied to this review.',
  },
  notices: {
    written: (name: string) => `${name} reviewed you. Write your own review within 14 days, and both will show.`,
    revealed: (name: string) => `You can now read the review from ${name}`,
    replied: (name: string) => `${name} replied to your review`,
  },
  things: {
    review: 'review',
  },
};
