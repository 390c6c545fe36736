// From messages to the module that a page loads, and to its type.
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { argumentsOf, blaming, ENGLISH, messagesOf, wordsOf } from './folders.ts';

type Leaves = [path: string[], code: string][];

/** Each dot of a key opens an object, or a list if a 0 follows. */
function nested(leaves: Leaves, list: (items: string[]) => string): string {
  const [path, code] = leaves[0] ?? [];
  if (code && path?.length === 0) {
    if (leaves.length > 1) throw new Error(`A key holds both a text and other keys: ${code}`);
    return code;
  }
  const names = [...new Set(leaves.map(([[name]]) => name))];
  const items = names.map((name) => {
    const under = leaves.filter(([[first]]) => first === name);
    return nested(
      under.map(([[, ...rest], code]) => [rest, code]),
      list,
    );
  });
  if (names[0] === '0') return list(items);
  return `{\n${names.map((name, index) => `${JSON.stringify(name)}: ${items[index]}`).join(',\n')}\n}`;
}

/** A text with no arguments is a string, and any other is a function. */
export function moduleOf(folder: string, language: string, areas: string[]): string {
  const own = messagesOf(folder, language, areas);
  // By language, since an English text that stands in keeps English plurals.
  const sources: Record<string, Record<number, string>> = {};
  // A text that was copied from English has plural forms that its new language may lack.
  const format = new MessageFormat([language, ENGLISH], { strictPluralKeys: false });
  const leaves: Leaves = [...messagesOf(folder, ENGLISH, areas)].map(([key, english], index) => {
    const [written, message] = own.has(key)
      ? [language, own.get(key) ?? english]
      : [ENGLISH, english];
    if (argumentsOf(english).size === 0) return [key.split('.'), JSON.stringify(wordsOf(message))];
    if (own.has(key)) blaming(`${language}, "${key}"`, () => format.compile(message.source));
    (sources[written] ??= {})[index] = message.source;
    return [key.split('.'), `compiled[${JSON.stringify(written)}][${index}]`];
  });
  const compiled = compileModule(format, sources).replace(/^export default/m, 'const compiled =');
  return `${compiled};\nexport default ${nested(leaves, (items) => `[${items.join(', ')}]`)};`;
}

export function typeOf(folder: string, areas: string[]): string {
  const leaves: Leaves = [...messagesOf(folder, ENGLISH, areas)].map(([key, message]) => {
    const fields = [...argumentsOf(message)].map(([name, type]) => `${name}: ${type}`);
    return [key.split('.'), fields.length ? `(_: { ${fields.join('; ')} }) => string` : 'string'];
  });
  return nested(leaves, ([first]) => `Array<${first}>`);
}
