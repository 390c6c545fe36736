import { MAX_CHALLENGE_CHARS, MAX_PACK_CHALLENGES, MAX_PACK_KIB } from '../../limits';
import type { PackError, PackNote } from '../../wire';
import type { Wording } from '../wording';

const errors: Wording<PackError> = {
  too_large: ({ max_kib }) =>
    `The file is larger than ${max_kib} KiB. If it is a spreadsheet, save it as CSV.`,
  spreadsheet: () =>
    'This is a spreadsheet’s or word processor’s own format. Save it as CSV or plain text.',
  not_text: () => 'This is not a text file. Save it as CSV or plain text.',
  encoding: () => 'some characters are damaged or in another encoding. Save the file as UTF-8.',
  empty: () => 'There are no challenges in it.',
  too_many: ({ max }) => `a pack holds at most ${max} challenges.`,
  too_long: ({ length, max }) => `the text has ${length} characters, and the limit is ${max}.`,
  no_text: () => 'the challenge has no text.',
  control_character: () => 'the text holds an invisible control character. Type it again.',
  bad_seconds: ({ value, min, max }) =>
    `“${value}” is not a time. Write whole seconds, from ${min} to ${max}.`,
  bad_players: ({ value, min, max }) =>
    `“${value}” is not a number of players. Write one from ${min} to ${max}.`,
  players_disagree: ({ mark, column }) =>
    `the text starts with ${mark}+ but the players column says ${column}. Keep one.`,
  duplicate_column: ({ name }) =>
    `the column “${name}” repeats an earlier one. Remove or rename it.`,
  no_text_column: () => 'the header has no column named text, testo or sfida.',
  no_header: () =>
    'this looks like a table row, with no header above it. Add one such as text,seconds,min_players.',
  extra_cell: ({ value }) =>
    `“${value}” is under no column. Put a text that holds the separator in quotes.`,
  other_separator: () =>
    'this row does not use the header’s separator. Use the same one throughout.',
  unclosed_quote: () => 'a quotation mark opens a cell and none closes it.',
  bad_partners: ({ value, max }) =>
    `“${value}” is not a number of partners. Write one from 0 to ${max}.`,
  variant_count: ({ count, max }) =>
    `a card takes 2 to ${max} variants, not ${count}. Put a semicolon between them.`,
  no_slot: () => 'the card has variants and no place for them. Write {a} where one goes.',
  variant_parts: ({ value, parts }) =>
    parts === 1
      ? `the variant “${value}” must be one piece, with no |: the card has only {a}.`
      : `the variant “${value}” must have ${parts} parts, with | between them.`,
};

const notes: Wording<PackNote> = {
  skipped_title: ({ text }) => `skipped “${text}”, above the header.`,
  repeated_header: () => 'skipped a repeat of the header.',
  skipped_totals: () => 'skipped a row of totals.',
  ignored_column: ({ name }) => `ignored the column “${name}”.`,
};

export default {
  title: 'Your own challenges',
  paste: 'Write or paste them, one a line',
  sample: 'Name five cheeses in a whisper\n3+ Mime a job until someone guesses it',
  pasted: 'My list',
  preview: 'Preview',
  upload: 'Upload a file',
  format:
    'Start a line with 3+ if it needs three players. A CSV table can set the time too, with the columns text, seconds and min_players.',
  limits: `At most ${MAX_PACK_CHALLENGES} challenges, ${MAX_CHALLENGE_CHARS} characters each and ${MAX_PACK_KIB} KiB.`,
  kept: 'Saved in this browser',
  offered: 'From this server',
  summary: (name: string, count: number): string =>
    `${name && `${name}: `}${count} ${count === 1 ? 'challenge' : 'challenges'}`,
  addToOurs: 'Add to the deck',
  playAlone: 'Play with these alone',
  remove: 'Take the pack out of the deck',
  forget: (name: string): string => `Forget ${name}`,
  unplayed:
    'These are judged by friends, so they come up only with other people, a call or a shared room, and table challenges on.',
  atLine: (line: number, text: string): string => `Line ${line}: ${text}`,
  errors,
  notes,
};
