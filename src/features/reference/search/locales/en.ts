export const en = {
  suggestions: 'Suggestions',
  showing: 'Showing results for',
  insteadOf: (typed: string): string => `Nothing matched “${typed}”.`,
  terms: 'Trade words in this job, in English',
};
