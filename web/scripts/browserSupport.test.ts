// @vitest-environment node
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId === 'browsers/supported' });

async function refused(filePath: string, code: string): Promise<string[]> {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message.replace(/ (is missing|eats).*/, ''));
}

// Loading the linter takes a while on a busy machine.
test('the linter refuses what the oldest browsers lack', { timeout: 120_000 }, async () => {
  const script = `[].findLast(String); [].toSorted(); [].with(0, 1); Object.groupBy([], String);
    AbortSignal.any([]); requestIdleCallback(String); document.body.checkVisibility(); /(?<=a)b/;
    new MediaQuery('(width > 1px)');`;
  const inScript = [
    '.toSorted',
    '.with',
    'Object.groupBy',
    'AbortSignal.any',
    'requestIdleCallback',
    '.checkVisibility',
    'A lookbehind',
    'A range',
  ];
  const style = `a:has(b), a:user-valid { color: color-mix(in srgb, red, blue); height: 1lh; width: 1dvw;
    field-sizing: content; -webkit-text-stroke: 1px; } @starting-style {}`;
  const inStyle = [
    ':user-valid',
    'color-mix()',
    'lh',
    'field-sizing',
    '-webkit-text-stroke',
    '@starting-style',
  ];
  const component = `<script lang="ts">${script}</script><search>{[].toReversed()}</search><style>${style}</style>`;

  expect(await refused('src/ui/a.ts', script)).toEqual(inScript);
  expect(await refused('src/styles/a.css', style)).toEqual(inStyle);
  expect(await refused('src/ui/A.svelte', component)).toEqual([
    ...inScript,
    '<search>',
    '.toReversed',
    ...inStyle,
  ]);
});
