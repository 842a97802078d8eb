export const en = {
  save: (name: string) => `Save ${name}`,
  jobs: {
    title: 'Saved jobs',
    empty: 'No saved jobs',
    hint: 'Tap the bookmark on a job to keep it here.',
    find: 'Find jobs',
  },
  workers: {
    title: 'Saved workers',
    short: 'Saved',
    empty: 'No saved workers',
    hint: 'Tap the bookmark on a worker or a business to keep them here. They are not told.',
    find: 'Find workers',
  },
  refusals: {
    'list-full': (most: number) => `Your list holds ${most} already. Remove one to save another.`,
  },
};
