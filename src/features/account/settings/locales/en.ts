export const en = {
  title: 'Settings',
  saved: 'Settings are automatically saved to your account',
  sections: {
    appearance: 'Appearance',
    language: 'Language',
    notifications: 'Notifications',
    account: 'Account',
    privacy: 'Privacy',
    security: 'Password',
    data: 'Your data',
  },
  language: { title: 'Language', hint: 'For the app, and for the notifications and email that we send you.' },
  account: {
    title: 'Account',
    email: 'Email',
    userType: 'User type',
    memberSince: 'Member since',
    missing: 'N/A',
  },
};
