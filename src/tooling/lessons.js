// Turns a lesson's markdown into a component. Its widgets are imported for it, by name.

import { parse } from 'svelte/compiler';
import { existsSync } from 'node:fs';
import { escapeSvelte, mdsvex } from 'mdsvex';
import remarkMath from 'remark-math';
import { highlightHtml } from './highlight.js';
import { remarkKatex } from './maths.js';

const markdown = mdsvex({
  extensions: ['.md'],
  // It would corrupt Chinese quotation marks.
  smartypants: false,
  remarkPlugins: [remarkMath, remarkKatex],
  highlight: {
    highlighter: async (code, language) =>
      `{@html \`${escapeSvelte(await highlightHtml(code, language ?? 'text'))}\`}`,
  },
});

/** @type {(text: string, file: string) => string} */
function scriptFor(text, file) {
  const prose = text.replace(/```[^]*?```|`[^`\n]*`/g, '');
  const names = [...new Set([...prose.matchAll(/<([A-Z]\w*)/g)].map((match) => match[1]))];
  const unknown = names.find((name) => !existsSync(`src/lib/widgets/${name}.svelte`));
  if (unknown)
    throw new Error(`${file}: there is no widget called <${unknown}>. See docs/writing-lessons.md.`);
  return [
    '<script>',
    `import ErrorBoundary from '$lib/ui/ErrorBoundary.svelte';`,
    ...names.map((name) => `import ${name} from '$lib/widgets/${name}.svelte';`),
    '</script>',
  ].join('\n');
}

/**
 * Puts each figure, at any depth, inside an error boundary. A link is only text.
 * @type {(markup: string, filename: string) => string}
 */
function withBoundaries(markup, filename) {
  let [result, copied] = ['', 0];
  /** @type {(at: number, tag: string) => void} */
  const insert = (at, tag) => {
    result += markup.slice(copied, at) + tag;
    copied = at;
  };
  /** @type {(fragment: import('svelte/compiler').AST.Fragment) => void} */
  const visit = ({ nodes }) => {
    for (const node of nodes) {
      const isFigure = node.type === 'Component' && node.name !== 'Link';
      if (isFigure) insert(node.start, '<ErrorBoundary>');
      if ('fragment' in node) visit(node.fragment);
      if (isFigure) insert(node.end, '</ErrorBoundary>');
    }
  };
  visit(parse(markup, { filename, modern: true }).fragment);
  return result + markup.slice(copied);
}

/** @type {import('svelte/compiler').PreprocessorGroup} */
export const lessonPreprocessor = {
  name: 'lessons',
  async markup({ content, filename }) {
    if (!filename?.endsWith('.md')) return undefined;
    const script = scriptFor(content, filename);
    const compiled = await markdown.markup({ content: content.trimStart(), filename });
    // The front matter is read by virtual:lessons instead.
    const body = compiled?.code.replace(/<script context="module">[^]*?<\/script>/, '') ?? '';
    return { code: `${script}\n${withBoundaries(body, filename)}` };
  },
};
