export default {
  languageName: 'English',
  close: 'Close',
  back: 'Back',
  cancel: 'Cancel',
  loading: 'One moment…',
  retry: 'Try again',
  home: 'Home',
  guest: 'Guest',
  language: 'Language',
  reconnecting: 'Reconnecting…',
  more: (what: string): string => `${what}: one more`,
  fewer: (what: string): string => `${what}: one fewer`,
};
