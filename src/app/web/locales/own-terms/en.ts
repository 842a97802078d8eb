export const en = {
  title: 'Your terms',
  differs: 'The post differs from your terms',
  yoursHold: 'Yours hold until you both agree to change them. The post says:',
  otherDescription: 'Description: the one on this page, which is not the agreed one',
  record: 'See what was agreed',
};
