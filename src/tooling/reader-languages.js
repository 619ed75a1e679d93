// Lets one lesson serve readers of C, Java and Python. Every version is in the page, marked with `data-for`, and
// app.css shows the reader's. So the right one is there from the first paint, and there is nothing to hydrate.

import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'svelte/compiler';
import { allIn } from './mentions.js';

/** @typedef {{ type: string, value?: string, lang?: string, children?: MarkdownNode[] }} MarkdownNode */

/** @type {Partial<Record<string, string>>} */
const LANGUAGES = { c: 'c', java: 'java', py: 'py', python: 'py' };
const PROGRAMS = 'content/listings/short';

/** Each name that our Python programs write with underscores, by its spelling in C and Java. */
function pythonNames() {
  const files = readdirSync(PROGRAMS).filter((file) => file.endsWith('.py'));
  const source = files.map((file) => readFileSync(`${PROGRAMS}/${file}`, 'utf8')).join('\n');
  const names = source.match(/\b[a-z]+(_[a-z]+)+\b/g) ?? [];
  return names.map((name) => [name.replace(/_(.)/g, (_, initial) => initial.toUpperCase()), name]);
}

/** @type {(value: string) => MarkdownNode} */
const html = (value) => ({ type: 'html', value });

/** @type {(code: MarkdownNode, spellings: Record<string, Map<string, string>>) => MarkdownNode} */
function respelt(code, spellings) {
  /** @type {Map<string, string[]>} */
  const readers = new Map();
  for (const [language, words] of Object.entries(spellings)) {
    const text = (code.value ?? '').replace(/\w+/g, (word) => words.get(word) ?? word);
    readers.set(text, [...(readers.get(text) ?? []), language]);
  }
  if (readers.size === 1) return code;
  // mdsvex has already escaped the text.
  const versions = [...readers].map(([text, each]) => `<span data-for="${each.join(' ')}">${text}</span>`);
  return html(`<code>${versions.join('')}</code>`);
}

/** @type {(node?: MarkdownNode) => string | undefined} */
const fenceLanguage = (node) => (node?.type === 'code' ? LANGUAGES[node.lang ?? ''] : undefined);

/** @type {(nodes: MarkdownNode[]) => MarkdownNode[]} */
function withListings(nodes) {
  const isListing = (/** @type {number} */ i) =>
    ['c', 'java', 'py'].every((language) =>
      nodes
        .slice(i, i + 3)
        .map(fenceLanguage)
        .includes(language),
    );
  const first = nodes.findIndex((_, i) => isListing(i));
  if (first < 0) return nodes;
  const versions = nodes
    .slice(first, first + 3)
    .flatMap((fence) => [html(`<div data-for="${fenceLanguage(fence)}">`), fence, html('</div>')]);
  const listing = [html('<div class="listing"><LanguageChoice />'), ...versions, html('</div>')];
  return [...nodes.slice(0, first), ...listing, ...withListings(nodes.slice(first + 3))];
}

/** Makes one listing of three fences in a row, and spells inline code for each reader. C89 has no `true`. */
export const remarkReaderLanguages = () => (/** @type {MarkdownNode} */ tree) => {
  const spellings = {
    c: new Map(Object.entries({ true: '1', false: '0' })),
    java: new Map(),
    py: new Map(Object.entries({ true: 'True', false: 'False', ...Object.fromEntries(pythonNames()) })),
  };
  /** @type {(node: MarkdownNode) => MarkdownNode} */
  const visit = (node) => {
    if (node.type === 'inlineCode') return respelt(node, spellings);
    // A heading's text is also its name in the lesson's bar.
    if (node.children && node.type !== 'heading') node.children = withListings(node.children.map(visit));
    return node;
  };
  visit(tree);
};

/** mdsvex reads no markdown in a paragraph or a list's item that begins with a tag, so this goes in front. */
const GUARD = '\uE000';

/** @type {(markdown: string) => string} */
export const guardPassages = (markdown) =>
  markdown
    .replace(/^(<In [^>]*>|<\/In>) *(?=\r?$)/gm, '\n$1\n')
    .replace(/<In [^>]*>(?!\s*\n)/g, `${GUARD}$&`)
    .replace(/^[ >]*(?:[-*] |\d+\. )?(?=<(?:Link|a|b|i|em|strong|code|kbd|span|su[bp])[ >])/gm, `$&${GUARD}`);

/**
 * Turns each `<In language="…">` into plain HTML. One that fills a paragraph or a list's item hides that too.
 * @type {(guarded: string, filename: string) => string}
 */
export function withPassages(guarded, filename) {
  if (!guarded.includes('<In')) return guarded.replaceAll(GUARD, '');
  const nodes = allIn(parse(guarded, { filename, modern: true }).fragment);
  const edits = nodes.flatMap((node) => {
    if (node.type !== 'Component' || node.name !== 'In') return [];
    const source = guarded.slice(node.start, node.end);
    const [tag = '', names = ''] = /^<In language="([^"]*)">/.exec(source) ?? [];
    const languages = names.split('|').map((name) => LANGUAGES[name.trim()]);
    if (!languages.every(Boolean))
      throw new Error(`${filename}: <In> needs a language: c, java or py, or several with | between them.`);
    const readers = ` data-for="${languages.join(' ')}"`;
    const isInline = guarded[node.start - 1] === GUARD;
    const fills = isInline && /<(p|li)>.$/.test(guarded.slice(0, node.start));
    const isWhole = fills && /^<\/(p|li)>/.test(guarded.slice(node.end));
    const [opening, closing] = isInline
      ? [`<span${readers}>`, '</span>']
      : [`<div class="prose"${readers}>`, '</div>'];
    return [
      ...(isWhole ? [{ from: node.start - 2, to: node.start - 2, text: readers }] : []),
      { from: node.start, to: node.start + tag.length, text: opening },
      { from: node.end - '</In>'.length, to: node.end, text: closing },
    ];
  });
  return edits
    .sort((a, b) => b.from - a.from)
    .reduce((markup, { from, to, text }) => markup.slice(0, from) + text + markup.slice(to), guarded)
    .replaceAll(GUARD, '');
}
