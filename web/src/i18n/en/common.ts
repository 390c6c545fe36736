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
  leftOffline: 'You are offline. The room will hear that you left when the connection is back.',
  unsaved:
    'This browser isn’t saving the game. Play on, but closing or reloading the page loses it.',
  more: (what: string): string => `${what}: one more`,
  fewer: (what: string): string => `${what}: one fewer`,
};
