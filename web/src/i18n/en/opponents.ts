export default {
  habits: {
    ciccio: 'Plays cards for no reason, and forgets what he saw.',
    nonna: 'Hoards her cards until it is too late.',
    tino: 'Always hides the FATTO! right on top.',
    gazza: 'Never draws while she can steal.',
    lola: 'Peeks, then dodges even a safe card.',
    prof: 'Counts every card. Yours too.',
  },
  title: 'Characters',
  duel: (name: string): string => `Take on ${name}`,
  progress: 'Your progress',
  remarks: 'Characters’ remarks',
};
