export const en = {
  required: {
    data: 'User data is required',
    email: 'Email is required',
    password: 'Password is required',
    name: 'Display name is required',
    trades: 'Choose at least one trade',
  },
  authErrors: {
    'email-already-in-use': {
      message: 'This email is already registered.',
      action: 'Log in instead, or use another email.',
    },
    'invalid-email': { message: 'The email address is not valid.', action: 'Check it for typing mistakes.' },
    'user-disabled': { message: 'This account has been disabled.', action: 'Contact the operator of this site.' },
    'user-not-found': { message: 'No account found with this email.', action: 'Check the address, or sign up.' },
    'wrong-password': { message: 'Incorrect password.', action: 'Try again, or reset your password.' },
    'weak-password': {
      message: 'Password is too weak; use at least 6 characters.',
      action: 'Choose a longer password.',
    },
    'invalid-credential': { message: 'Invalid login credentials.', action: 'Check your email and password.' },
    'account-exists-with-different-credential': {
      message: 'An account already exists with the same email but different sign-in credentials.',
      action: 'Log in the way you first signed up.',
    },
    'operation-not-allowed': { message: 'This sign-in method is not enabled.', action: 'Use your email and password.' },
    timeout: { message: 'The operation has timed out.', action: 'Check your connection and try again.' },
    'popup-closed-by-user': {
      message: 'Sign-in popup was closed before completing the process',
      action: 'Try again, and leave the window open.',
    },
    'profile-not-created': {
      message: 'Failed to create user profile in database. Please try signing up again.',
      action: 'Nothing was saved, so you can use the same email.',
    },
    'google-profile-not-created': {
      message: 'Failed to create user profile after Google Sign-In.',
      action: 'Nothing was saved. Try again.',
    },
    'facebook-profile-not-created': {
      message: 'Failed to create user profile after Facebook Sign-In.',
      action: 'Nothing was saved. Try again.',
    },
    'sign-in-expired': { message: 'This sign-in has expired.', action: 'Start it again from the login page.' },
    'auth-error': { message: 'Authentication error occurred.', action: 'Try again.' },
  },
  userTypes: { worker: 'Worker', homeowner: 'Homeowner', contractor: 'Contractor', admin: 'Admin' },
  fields: {
    name: 'Full name',
    firstName: 'First name',
    lastName: 'Last name',
    email: 'Email',
    password: 'Password',
    passwordHint: 'At least 6 characters',
    showPassword: 'Show password',
    hidePassword: 'Hide password',
    phone: 'Phone',
  },
  login: {
    title: 'Log in',
    heading: 'Welcome back',
    samples: 'Try a sample account',
    noAccount: 'New to Trabajos?',
    forSettings: 'Please log in to access settings',
  },
  signup: {
    title: 'Sign up',
    heading: 'Create your account',
    lead: 'It is free, and takes about a minute.',
    submit: 'Create account',
    hasAccount: 'Already have an account?',
  },
  logout: {
    label: 'Logout',
    title: 'Confirm Logout',
    question: 'Are you sure you want to log out?',
    done: 'You have been logged out successfully',
    failed: 'Failed to log out. Please try again.',
  },
  idRequired: 'User ID is required',
  refusals: {
    'type-is-fixed': 'The account type cannot change once onboarding is complete',
  },
  things: {
    user: 'user',
  },
};
