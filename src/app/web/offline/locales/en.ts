export const en = {
  title: 'You are offline',
  lead: 'Trabajos cannot be reached right now.',
  tryAgain: 'Try again',
  seeHires: 'See your current work',
  hires: 'Your current work',
  keptAt: (when: string): string => `Updated: ${when}`,
  noHires: 'You have no work under way.',
  noAddress: 'No street address yet',
  updateReady: 'A new version is ready',
  update: 'Update now',
};
