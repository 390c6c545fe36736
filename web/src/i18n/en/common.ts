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
  socketBlocked:
    'The server answers, but something blocks the game’s connection (WebSocket). Try another network, or turn off a VPN. If nobody gets in, the server’s proxy is at fault.',
  leftOffline: 'You are offline. The room will hear that you left when the connection is back.',
  unsaved:
    'This browser isn’t saving the game. Play on, but closing or reloading the page loses it.',
  more: (what: string): string => `${what}: one more`,
  fewer: (what: string): string => `${what}: one fewer`,
};
