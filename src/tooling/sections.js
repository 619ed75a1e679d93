// A lesson's sections are its h2 headings. Each is addressed by its English heading, so one link serves both languages.

import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** @import { AST } from 'svelte/compiler' */
/** @import { Section } from '../lib/site/lessons.ts' */
/** @typedef {AST.Fragment['nodes'][number]} Node */

/** @type {(node: Node) => string} */
const textOf = (node) =>
  node.type === 'Text' ? node.data : 'fragment' in node ? node.fragment.nodes.map(textOf).join('') : '';

/** @type {(heading: string) => string} */
const slugOf = (heading) => (heading.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['section']).join('-');

/** @type {(filename: string) => string[]} */
function englishHeadings(filename) {
  const file = join(dirname(filename), '../en', basename(filename));
  const prose = existsSync(file) ? readFileSync(file, 'utf8').replace(/```[^]*?```/g, '') : '';
  return prose.match(/(?<=^## ).*/gm) ?? [];
}

/** @type {(fragment: AST.Fragment, filename: string) => Map<Node, Section>} */
export function sectionsIn({ nodes }, filename) {
  const headings = nodes.filter((node) => node.type === 'RegularElement' && node.name === 'h2');
  const titles = headings.map(textOf);
  const english = englishHeadings(filename);
  // A translation that is under way may not have every section yet.
  const slugs = (english.length === titles.length ? english : titles).map(slugOf);
  const ids = slugs.map((slug, i) => (slugs.indexOf(slug) === i ? slug : `${slug}-${i + 1}`));
  return new Map(headings.map((heading, i) => [heading, { id: ids[i], title: titles[i] }]));
}
