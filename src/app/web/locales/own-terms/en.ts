export const en = {
  title: 'Your terms',
  differs: 'The post differs from your terms',
  yoursHold: 'Yours hold until you both agree to change them. The post says:',
  otherDescription: 'Description: the one on this page, which is not the agreed one',
  otherDays: 'some other days',
  nextDay: (day: string) => `Next work day: ${day}`,
  record: 'See what was agreed',
};
