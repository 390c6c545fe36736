import { MAX_CHALLENGE_CHARS, MAX_PACK_CHALLENGES, MAX_PACK_KIB } from '../../limits';
import type { Pack, PackError, PackNote } from '../../wire';
import type { Wording } from '../wording';

const errors: Wording<PackError> = {
  too_large: ({ max_kib }) =>
    `The file is larger than ${max_kib} KiB. If it is a spreadsheet, save it as CSV.`,
  spreadsheet: () =>
    'This is a spreadsheet’s or word processor’s own format. Save it as CSV or plain text.',
  not_text: () => 'This is not a text file. Save it as CSV or plain text.',
  encoding: () => 'some characters are damaged or in another encoding. Save the file as UTF-8.',
  empty: () => 'There are no challenges in it.',
  too_many: (list) =>
    `${'count' in list ? `This list has ${list.count} challenges. ` : ''}A pack holds at most ${list.max}.`,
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
  which_column: () => 'Which column holds the challenges?',
  headless_table: () =>
    'This looks like a table with no header. Which column holds the challenges? To keep times too, add a first line such as text,seconds.',
  no_such_column: ({ name }) => `There is no column “${name}”.`,
  bad_json: () => 'this is not valid JSON. Check the commas, quotation marks and brackets.',
};

const notes: Wording<Exclude<PackNote, { type: 'skipped_fault' }>> = {
  skipped_title: ({ text }) => `skipped “${text}”, above the header.`,
  repeated_header: () => 'skipped a repeat of the header.',
  skipped_totals: () => 'skipped a row of totals.',
  ignored_column: ({ name }) => `ignored the column “${name}”.`,
  skipped_heading: ({ text }) => `skipped the heading “${text}”.`,
  skipped_line: ({ text }) => `skipped “${text}”, which is not in the list.`,
  ignored_value: ({ name, value }) =>
    `ignored “${value}”, which does not suit the column “${name}”.`,
  removed_marks: () => 'removed bullets, numbers, formatting or chat names, here and below.',
  joined_line: ({ text }) => `joined “${text}” to the line above.`,
  chose_column: ({ name }) => `took the challenges from the column “${name}”.`,
  read_as_minutes: ({ value, seconds }) =>
    `read “${value}” as ${seconds} seconds, and the rest of its column likewise.`,
  kept_part: ({ from, to, count }) => `Challenges ${from} to ${to} of ${count}.`,
  read_start: ({ kib }) => `Only the first ${kib} KiB were read.`,
  more_notes: ({ count }) => `And ${count} more.`,
};

const template: Pack = {
  name: 'fatto-template',
  challenges: [
    { text: 'Name five cheeses in a whisper', seconds: 15, min_players: 2 },
    {
      title: 'Geography class',
      text: 'Name the capital of {a}',
      seconds: 10,
      min_players: 2,
      pass: 'Your first answer is the right one',
      answer: '{b}',
      variants: ['Portugal|Lisbon', 'Norway|Oslo', 'Egypt|Cairo'],
      veiled: true,
      demands: ['speech'],
    },
    {
      title: 'At work',
      text: 'Mime your secret job for {1}',
      seconds: 30,
      min_players: 3,
      pass: 'You keep it up without a word',
      secret: '{a}',
      partners: 1,
      variants: ['dentist', 'conductor', 'beekeeper'],
      needs: 'video',
      physical: true,
      partner_demands: ['sight'],
    },
  ],
};

export default {
  title: 'Your own challenges',
  paste: 'Write or paste them, one a line',
  sample: 'Name five cheeses in a whisper\n3+ Mime a job until someone guesses it',
  pasted: 'My list',
  preview: 'Preview',
  upload: 'Upload a file',
  format:
    'A list from your notes, a chat or a spreadsheet will do. Start a line with 3+ if it needs three players. The template adds times, secrets, answers and variants.',
  limits: `At most ${MAX_PACK_CHALLENGES} challenges, ${MAX_CHALLENGE_CHARS} characters each and ${MAX_PACK_KIB} KiB.`,
  kept: 'Saved in this browser',
  offered: 'From this server',
  summary: (name: string, count: number): string =>
    `${name && `${name}: `}${count} ${count === 1 ? 'challenge' : 'challenges'}`,
  addToOurs: 'Add to the deck',
  playAlone: 'Play with these alone',
  remove: (name: string): string => `Take ${name || 'the pack'} out of the deck`,
  forget: (name: string): string => `Forget ${name}`,
  unplayed:
    'These are judged by friends, so they come up only with other people, a call or a shared room, and table challenges on.',
  atLine: (line: number, text: string): string => `Line ${line}: ${text}`,
  leftOut: (fault: string): string => `Left out. ${fault}`,
  size: (kib: number): string => `${kib} KiB is too much.`,
  column: (number: number): string => `Column ${number}`,
  otherColumn: 'Take them from another column',
  howRead: 'How it was read',
  moreNotes: (count: number): string => `${count} more ${count === 1 ? 'note' : 'notes'}`,
  keepFirst: (count: number): string => `Keep the first ${count}`,
  keepStart: 'Keep the first part',
  nextPart: 'The next ones',
  firstPart: 'The first ones',
  skipFaulty: 'Leave out the faulty ones',
  asTyped: 'Take every line as it is',
  replaces: 'These take the place of the pack in play, which was added from another browser.',
  spare: (count: number): string =>
    `Your lists can add ${MAX_PACK_CHALLENGES} challenges in all, so ${count} of these would stay out.`,
  export: 'Export',
  getTemplate: 'Download a template',
  template,
  details: {
    pass: (text: string): string => `Pass: ${text}`,
    secret: (text: string): string => `Secret: ${text}`,
    answer: (text: string): string => `Answer: ${text}`,
    variants: (all: string[]): string => `${all.length} variants: ${all.join('; ')}`,
    veiled: 'Hidden until the clock runs',
    partners: (count: number): string =>
      count === 1 ? 'With a partner' : `With ${count} partners`,
    needs: { voice: 'On any call', video: 'On video or in person', room: 'In person only' },
    physical: 'Physical',
    demands: (list: string): string => `Needs: ${list}`,
    partnerDemands: (list: string): string => `Partners need: ${list}`,
  },
  csv: {
    separator: ',',
    columns: {
      text: 'text',
      seconds: 'seconds',
      min_players: 'min_players',
      title: 'title',
      pass: 'pass',
      secret: 'secret',
      answer: 'answer',
      variants: 'variants',
      veiled: 'veiled',
      partners: 'partners',
      needs: 'needs',
      physical: 'physical',
      demands: 'demands',
      partner_demands: 'partner_demands',
    },
    yes: 'yes',
    needs: { voice: 'voice', video: 'video', room: 'room' },
    demands: { speech: 'speech', hearing: 'hearing', sight: 'sight', physical: 'movement' },
  },
  errors,
  notes,
};
