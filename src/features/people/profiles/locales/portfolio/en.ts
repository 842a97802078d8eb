export const en = {
  title: 'Portfolio',
  empty: 'Show your work',
  emptyHint: 'A few photos of finished jobs let a hirer see what you can do.',
  add: 'Add photos',
  edit: 'Edit',
  editTitle: 'Edit portfolio',
  photos: 'Photos of your work',
  photosHint: 'Up to 24. Whoever can see your profile can see them. We remove the location data.',
  caption: (position: number) => `Caption for photo ${position}`,
  captionExample: 'What did you do here?',
  save: 'Save portfolio',
  saved: 'Portfolio saved',
};
