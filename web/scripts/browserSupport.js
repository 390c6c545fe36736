// A lint rule that refuses what a browser in browsers.json lacks, by MDN's data. The published
// plugins see neither methods such as `toSorted` nor a component's styles and markup.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { api, css, html, javascript } = require('@mdn/browser-compat-data');
const oldest = require('../browsers.json');

const own = (table, name) => (table && Object.hasOwn(table, name) ? table[name] : undefined);

/** The oldest browsers that lack `feature`. The build adds prefixes, so those count as support. */
function lacking(feature) {
  const support = feature?.__compat?.support;
  return Object.entries(support ? oldest : {})
    .filter(([browser, version]) => {
      const has = ({ version_added: added, version_removed: removed, flags }) =>
        !flags && parseFloat(`${added}`.replace('≤', '')) <= version && !(removed <= version);
      return ![support[browser]].flat().some(has);
    })
    .map(([browser, version]) => `${browser} ${version}`);
}

/** Every member of a standard class, by name. Without types, a name is all there is to go by. */
const MEMBERS = new Map();
for (const owner of [...Object.values(javascript.builtins), ...Object.values(api)]) {
  for (const [name, member] of Object.entries(owner)) {
    if (!member.__compat?.status?.standard_track || member.__compat.status.experimental) continue;
    MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), member]);
  }
}

const COMMON = [javascript.builtins.Array, javascript.builtins.Set, api.Blob, api.Element];

const globalNamed = (name) =>
  own(javascript.builtins, name) ?? own(api, name) ?? own(api.Window, name);

function memberOf(object, name) {
  if (['window', 'globalThis', 'self'].includes(object)) return globalNamed(name);
  // `navigator` is a `Navigator`.
  const owner = globalNamed(object.replace(/^./, (first) => first.toUpperCase()));
  return own(owner, `${name}_static`) ?? own(owner, name);
}

/** Functions and units by name, wherever the data files them. */
const CSS_TYPES = new Map();
function gather(types) {
  for (const [name, type] of Object.entries(types)) {
    if (name === '__compat') continue;
    if (!CSS_TYPES.has(name) || lacking(type).length === 0) CSS_TYPES.set(name, type);
    gather(type);
  }
}
gather(css.types);

/** The features in one node of a style sheet, each with its name. */
function* cssFeatures(node) {
  const words = (text, pattern) => Array.from(text.matchAll(pattern), ([, word]) => word);
  if (node.type === 'atrule') yield [`@${node.name}`, own(css['at-rules'], node.name)];
  if (node.type === 'rule') {
    for (const name of words(node.selector, /:([a-z][a-z-]*)/g))
      yield [`:${name}`, own(css.selectors, name)];
  }
  if (node.type !== 'decl') return;
  const property = own(css.properties, node.prop);
  yield [node.prop, property];
  if (lacking(property).length > 0) return;
  for (const word of words(node.value, /(?<![\w-])([a-z][a-z-]*)(?![\w(-])/g))
    yield [`${node.prop}: ${word}`, own(property, word)];
  for (const name of words(node.value, /([\w-]+)\(/g)) yield [`${name}()`, CSS_TYPES.get(name)];
  for (const unit of words(node.value, /\d([a-z]+)\b/g)) yield [unit, own(css.types.length, unit)];
}

function create(context) {
  const { sourceCode } = context;
  const [{ optional = [], broken = {} } = {}] = context.options;

  function check(loc, name, feature) {
    // An optional property's values are optional too.
    const browsers = optional.includes(name.split(': ')[0]) ? [] : lacking(feature);
    const message = own(broken, name) ?? `is missing in ${browsers.join(', ')}.`;
    if (browsers.length > 0 || own(broken, name))
      context.report({ loc, message: `${name} ${message}` });
  }

  const isGlobal = new Set();
  return {
    Program() {
      const { through, variables } = sourceCode.scopeManager.globalScope;
      const builtIn = variables.filter(({ defs }) => defs.length === 0);
      for (const reference of [...through, ...builtIn.flatMap(({ references }) => references)]) {
        if (reference.isValueReference === false) continue;
        const { identifier } = reference;
        isGlobal.add(identifier);
        check(identifier.loc, identifier.name, globalNamed(identifier.name));
      }
      const { getStyleContext, styleNodeLoc } = sourceCode.parserServices;
      getStyleContext?.().sourceAst?.walk((node) => {
        for (const [name, feature] of cssFeatures(node)) check(styleNodeLoc(node), name, feature);
      });
    },
    'MemberExpression[computed=false][property.type=Identifier]'(node) {
      const { object, property, parent } = node;
      const { name, loc } = property;
      const known = isGlobal.has(object) && memberOf(object.name, name);
      if (known) return check(loc, `${object.name}.${name}`, known);
      // One plain word is more likely ours than the browser's.
      if (
        !/[A-Z]/.test(name) &&
        !(parent.callee === node && COMMON.some((owner) => own(owner, name)))
      )
        return;
      const members = MEMBERS.get(name);
      if (members?.every((member) => lacking(member).length > 0))
        check(loc, `.${name}`, members[0]);
    },
    'Literal[regex.pattern=/\\(\\?<[=!]/]'({ loc }) {
      check(loc, 'A lookbehind', javascript.regular_expressions.lookbehind_assertion);
    },
    // The build rewrites these in a style sheet, but not in a string.
    '[callee.name=/^(MediaQuery|matchMedia)$/] > Literal[value=/[<>]/]'({ loc }) {
      check(loc, 'A range', css['at-rules'].media.range_syntax);
    },
    'SvelteElement[kind=html]'({ name: tag, startTag }) {
      const element = own(html.elements, tag.name);
      check(tag.loc, `<${tag.name}>`, element);
      for (const { key } of startTag.attributes.filter(({ type }) => type === 'SvelteAttribute'))
        check(key.loc, key.name, own(element, key.name) ?? own(html.global_attributes, key.name));
    },
  };
}

export default {
  rules: { supported: { meta: { schema: false }, create } },
  processors: {
    /** Shows a style sheet to the linter as a component that has nothing else. */
    css: {
      preprocess: (text) => [{ text: `<style>${text}</style>`, filename: 'sheet.svelte' }],
      postprocess: (messages) =>
        messages.flat().filter(({ ruleId }) => !ruleId?.startsWith('svelte/')),
    },
  },
};
