import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FOLDER, languagesIn } from './folders.ts';

const wordsFile = (language: string): string => join(FOLDER, language, 'cards/words.json');

// A card's answer is counted back along this list, and Rust has no calendar to hold it to.
test.each(languagesIn(FOLDER).filter((language) => existsSync(wordsFile(language))))(
  '"%s" lists the months of the calendar',
  (language) => {
    const { format } = new Intl.DateTimeFormat(language, { month: 'long', calendar: 'gregory' });
    const { months } = JSON.parse(new TextDecoder().decode(readFileSync(wordsFile(language))));
    expect(months).toEqual(Array.from({ length: 12 }, (_, month) => format(new Date(2000, month))));
  },
);
