export default {
  languageName: 'English',
  close: 'Close',
  back: 'Back',
  cancel: 'Cancel',
  loading: 'One moment…',
  retry: 'Try again',
  more: (what: string): string => `${what}: one more`,
  fewer: (what: string): string => `${what}: one fewer`,
};
