// Turns a lesson's markdown into a component. Its widgets are imported for it, by name.

import { parse } from 'svelte/compiler';
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { escapeSvelte, mdsvex } from 'mdsvex';
import remarkMath from 'remark-math';
import { highlightHtml } from './highlight.js';
import { remarkKatex } from './maths.js';
import { mentionsIn } from './mentions.js';
import { refuseRawMarkdown } from './raw-markdown.js';
import { guardPassages, remarkReaderLanguages, withPassages } from './reader-languages.js';
import { sectionsIn } from './sections.js';

const markdown = mdsvex({
  extensions: ['.md'],
  // It would corrupt Chinese quotation marks.
  smartypants: false,
  remarkPlugins: [remarkMath, remarkKatex, remarkReaderLanguages],
  highlight: {
    highlighter: async (code, language) =>
      `{@html \`${escapeSvelte(await highlightHtml(code, language ?? 'text'))}\`}`,
  },
});

/** @type {(text: string, file: string) => string[]} */
function widgetImports(text, file) {
  const prose = text.replace(/```[^]*?```|`[^`\n]*`/g, '');
  const names = [
    ...new Set([...prose.matchAll(/<(?!In\b|LanguageChoice\b)([A-Z]\w*)/g)].map((match) => match[1])),
  ];
  const imports = names.map((name) => {
    const module = readdirSync('src/lib').find((each) =>
      existsSync(`src/lib/${each}/widgets/${name}.svelte`),
    );
    if (!module)
      throw new Error(`${file}: there is no widget called <${name}>. See docs/writing-lessons.md.`);
    return `import ${name} from '$lib/${module}/widgets/${name}.svelte';`;
  });
  return [
    `import { Cue, Cued, ErrorBoundary, LanguageChoice, Mention } from '$lib/ui/browser.ts';`,
    ...imports,
  ];
}

/** These are handed the listing that they open on, so that it is prerendered and no other is loaded. */
const SHOW_LISTINGS = ['Code', 'Functions', 'Pattern'];

/**
 * The module, from listings.ts, that holds the listing which a figure opens on.
 * @type {(figure: import('svelte/compiler').AST.Component, filename: string) => string}
 */
function listingModuleOf({ name, attributes }, filename) {
  const props = attributes.flatMap((prop) =>
    prop.type === 'Attribute' && Array.isArray(prop.value) && prop.value[0].type === 'Text'
      ? [[prop.name, prop.value[0].data]]
      : [],
  );
  const figure = { widget: name, page: basename(dirname(filename)), props: Object.fromEntries(props) };
  return `virtual:listings/figure/${Buffer.from(JSON.stringify(figure)).toString('base64url')}`;
}

/**
 * Puts each figure, at any depth, inside an error boundary, gives it its listing, and joins it to the links that
 * point into it. A `Link` is only text. Each section's heading gets its id.
 * @type {(markup: string, filename: string) => { markup: string, script: string[], sections: object[] }}
 */
function prepareFigures(markup, filename) {
  const { fragment } = parse(markup, { filename, modern: true });
  refuseRawMarkdown(fragment, filename);
  const mentions = mentionsIn(fragment, filename);
  const sections = sectionsIn(fragment, filename);
  const cued = [...new Set(mentions.values())];
  const script = cued.map((_, i) => `const cue${i} = new Cue('figure-${i + 1}');`);
  let [result, copied] = ['', 0];
  /** @type {(at: number, text: string, replaced?: string) => void} */
  const insert = (at, text, replaced = '') => {
    result += markup.slice(copied, at) + text;
    copied = at + replaced.length;
  };
  /** @type {(fragment: import('svelte/compiler').AST.Fragment) => void} */
  const visit = ({ nodes }) => {
    for (const node of nodes) {
      const isFigure = node.type === 'Component' && node.name !== 'Link';
      const cue = isFigure ? cued.indexOf(node) : -1;
      const target = mentions.get(node);
      const section = sections.get(node);
      if (section) insert(node.start, `<h2 id="${section.id}"`, '<h2');
      if (target) insert(node.start, `<Mention cue={cue${cued.indexOf(target)}}`, '<a');
      if (isFigure) insert(node.start, cue < 0 ? '<ErrorBoundary>' : `<ErrorBoundary><Cued cue={cue${cue}}>`);
      if (isFigure && SHOW_LISTINGS.includes(node.name)) {
        const name = `listing${script.length}`;
        script.push(`import ${name} from '${listingModuleOf(node, filename)}';`);
        insert(node.start + `<${node.name}`.length, ` built={${name}}`);
      }
      if ('fragment' in node) visit(node.fragment);
      if (isFigure) insert(node.end, cue < 0 ? '</ErrorBoundary>' : '</Cued></ErrorBoundary>');
      if (target) insert(node.end - '</a>'.length, '</Mention>', '</a>');
    }
  };
  visit(fragment);
  return { markup: result + markup.slice(copied), script, sections: [...sections.values()] };
}

/** @type {import('svelte/compiler').PreprocessorGroup} */
export const lessonPreprocessor = {
  name: 'lessons',
  async markup({ content, filename }) {
    if (!filename?.endsWith('.md')) return undefined;
    const widgets = widgetImports(content, filename);
    const compiled = await markdown.markup({ content: guardPassages(content.trimStart()), filename });
    // The front matter is read by virtual:lessons instead.
    const body = compiled?.code.replace(/<script context="module">[^]*?<\/script>/, '') ?? '';
    const { markup, script, sections } = prepareFigures(withPassages(body, filename), filename);
    const exported = `<script module>export const sections = ${JSON.stringify(sections)};</script>`;
    return { code: [exported, '<script>', ...widgets, ...script, '</script>', markup].join('\n') };
  },
};
