import { counted } from '@/platform/shared/language';

export const en = {
  reviews: (count: number) => counted(count, 'review', 'reviews'),
  stars: (rating: string) => `Rated ${rating} out of 5`,
  completed: (count: number) => counted(count, 'job completed', 'jobs completed'),
  noWork: 'No completed jobs here yet',
  paid: (paid: number, all: number) => `Paid as agreed on ${paid} of ${counted(all, 'job', 'jobs')}`,
  noPay: 'No pay history here yet',
  replies: (percent: number) => `Answers ${percent}% of applications`,
  unanswered: (count: number) => `Left hours or payments unanswered on ${counted(count, 'job', 'jobs')}`,
};
