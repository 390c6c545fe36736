// Downloaded with the progress page.
const counted = (count: number, one: string): string => `${count} ${one}${count === 1 ? '' : 's'}`;

export default {
  opponents: 'Opponents',
  next: 'Next',
  play: 'Play',
  games: 'Games',
  wins: 'Wins',
  streak: 'Streak',
  best: 'Best streak',
  counts:
    'A game counts when you are the only person in it, against each character at the table. One that you leave while still in counts for nothing, and so does a round with more than two players.',
  levels: 'On-screen challenges',
  levelsHint: 'The level you have reached in each, in games and in “Quanto sei fatto?”.',
  notYet: 'Not passed yet',
  daily: (days: number, best: number): string =>
    `“Quanto sei fatto?”: ${counted(days, 'day')} played, best score ${best}.`,
  file: {
    title: 'Take it with you',
    hint: 'Progress stays in this browser. A file carries it to another, where it is added to what is there.',
    export: 'Export',
    import: 'Import',
    added: (games: number, levels: number, days: number): string =>
      `Imported: ${counted(games, 'game')}, ${counted(levels, 'better level')}, ${counted(days, 'daily run')}.`,
    nothingNew: 'Everything in this file was already here.',
    unchanged: 'Your progress is unchanged.',
    notStored:
      'This browser won’t store it, so it lasts only until you close the page. Keep the file.',
    problems: {
      too_large: 'This file is too large to be FATTO! progress.',
      not_progress: 'This file is not FATTO! progress.',
      newer: 'This file comes from a newer FATTO! Import it where the game is up to date.',
      damaged: 'This file is damaged or cut short. Export it again.',
      unreadable: 'This file could not be read. Choose it again.',
    },
    outdated:
      'A newer FATTO! has saved progress in this browser. Reload the page to update this one.',
  },
};
