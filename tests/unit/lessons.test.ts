import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readRace } from '../../src/lib/race/slots/address.ts';
import { readComparison } from '../../src/lib/race/comparison.ts';
import { lessonPreprocessor } from '../../src/tooling/lessons.js';
import { readOutlines } from '../../src/tooling/outline.ts';
import { filesOf, LESSON_FILES, readLesson, STAGE_FILES } from '../support/lessons.ts';

/** A lesson without its words: headings, widgets with their settings, formulas and code. */
function skeleton(text) {
  const parts =
    /^#+ |^(?:minutes|after|route): .*|<[A-Z](?:[^>"]|"[^"]*")*>|^```(?:c|java|python)[^]*?```|^\| ---.*/gm;
  return (text.match(parts) ?? []).map((part) =>
    part
      .replace(/ (question|title)="[^"]*"| *(\/\/|\/\*| # ).*/g, '')
      .replace(/choices="([^"]*)"/, (_, choices) => `choices=${choices.split('|').length}`),
  );
}

const EXERCISES = ['Exercise', 'CallExercise', 'PuzzleExercise'];

test('both languages have the same files', () => {
  expect(filesOf('zh')).toEqual(filesOf('en'));
});

describe.each([...LESSON_FILES, ...STAGE_FILES])('%s', (file) => {
  const [en, zh] = [readLesson('en', file), readLesson('zh', file)];

  test('has the same headings, figures and code in both languages', () => {
    expect(skeleton(zh)).toEqual(skeleton(en));
    const pointers = (text) => text.match(/\]\(#[^)]*\)/g)?.sort();
    expect(pointers(zh)).toEqual(pointers(en));
  });

  test('has two figures, a prediction and closing exercises, or else its stage', () => {
    const stage = /^stage-(\d)/.exec(file)?.[1];
    if (stage) return expect(en).toContain(`<BuildStage number="${stage}" />`);
    const widgets = en.match(/(?<=^<)(?!Beside|Fold|In )[A-Z]\w+/gm);
    expect(widgets.filter((name) => !['Predict', ...EXERCISES].includes(name)).length).toBeGreaterThanOrEqual(
      2,
    );
    expect(widgets).toContain('Predict');
    expect(EXERCISES).toContain(widgets.at(-1));
  });

  test('links only to runs that open whole', () => {
    for (const [, query] of en.matchAll(/to="compare\/\?([^"]*)"/g))
      expect(readComparison(query).refusals).toEqual([]);
    for (const [, query] of en.matchAll(/to="puzzles\/\?([^"]*)"/g))
      expect(readRace(query).refusals).toEqual([]);
    // A line break inside a Chinese paragraph would show as a space.
    expect(zh.replace(/^---[^]*?---|```[^]*?```/g, '')).not.toMatch(/[\p{sc=Han}，。]\n\p{sc=Han}/u);
  });
});

describe('the dictionaries', () => {
  const modules = import.meta.glob('../../src/**/{i18n/*,words,words/*}.ts', { eager: true });
  const dictionaries = Object.values(modules).flatMap((module) =>
    Object.entries(module).filter(([, value]) => value?.en && value.zh),
  );
  const leaves = (value, path) =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}.${key}`))
      : [[path, value]];

  test.each(dictionaries)(
    '%s has the same entries in both languages, and no English sentence in the Chinese',
    (name, { en, zh }) => {
      const shape = (text) => leaves(text, name).map(([path, value]) => `${path}: ${typeof value}`);
      expect(shape(zh).sort()).toEqual(shape(en).sort());
      const english = leaves(zh, name).filter(([, text]) =>
        /^[A-Z][a-z]+( [a-z]+){2}[^\p{sc=Han}]*$/u.test(text),
      );
      expect(english).toEqual([]);
    },
  );
});

test('a link points into the last figure above it in its section, the first below, or the one at its side', async () => {
  const link = (step) => `[here](#step=${step})`;
  const parts = ['<Race />', link(1), '## Next', link(2), '<Heat />', '<Tree />', link(3)];
  const content = [...parts, '<Beside>', link(4), '<Stack />', '</Beside>', '[Top](#content)'].join('\n\n');
  const { code } = await lessonPreprocessor.markup({ content, filename: 'content/en/10-new.md' });
  const figureOf = ([, cue]) => new RegExp(`<Cued cue=\\{${cue}\\}><(\\w+)`).exec(code)[1];
  expect([...code.matchAll(/<Mention cue=\{(\w+)\}/g)].map(figureOf)).toEqual([
    'Race',
    'Heat',
    'Tree',
    'Stack',
  ]);
  expect(code).toContain('<a href="#content">');
});

test('a section’s id is its English heading, in both languages, and no two are the same', async () => {
  const idsIn = async (content, filename) =>
    (await lessonPreprocessor.markup({ content, filename })).code.match(/(?<=<h2 id=")[^"]*/g);
  const file = LESSON_FILES[3];
  const [en, zh] = await Promise.all(
    ['en', 'zh'].map((language) => idsIn(readLesson(language, file), `content/${language}/${file}`)),
  );
  expect(en).toContain('the-race');
  expect(zh).toEqual(en);
  expect(await idsIn('## Count `s[]`\n\n## Count s', 'content/en/10-new.md')).toEqual([
    'count-s',
    'count-s-2',
  ]);
});

describe('a reader of C, Java or Python', () => {
  const compiled = async (content) =>
    (await lessonPreprocessor.markup({ content, filename: 'content/en/10-new.md' })).code
      .split('</script>')
      .at(-1)
      .trim();

  test('sees our names and truth values in their spelling, and other names as they are', async () => {
    expect(await compiled('`isFree(r) < true` `nextInt`')).toBe(
      '<p><code><span data-for="c">isFree(r) &lt; 1</span><span data-for="java">isFree(r) &lt; true</span>' +
        '<span data-for="py">is_free(r) &lt; True</span></code> <code>nextInt</code></p>',
    );
  });

  test('sees one of three fences in a row, and any fence that stands alone', async () => {
    const fences = ['c', 'c', 'java', 'python', 'java'].map((name) => `\`\`\`${name}\nx\n\`\`\``);
    const parts = (await compiled(fences.join('\n\n'))).match(/<pre|<LanguageChoice|(?<=data-for=")\w+/g);
    expect(parts.join(' ')).toBe('<pre <LanguageChoice c <pre java <pre py <pre <pre');
  });

  test.each([
    ['<In language="c|py">*A*</In> b', '<p><span data-for="c py"><em>A</em></span> b</p>'],
    ['- <In language="py">A</In>', '<ul><li data-for="py"><span data-for="py">A</span></li></ul>'],
    ['<In language="java">\n*A*\n</In>', '<div class="prose" data-for="java"><p><em>A</em></p></div>'],
  ])('sees %j only if it is for them', async (markdown, html) => {
    expect((await compiled(markdown)).replaceAll('\n', '')).toBe(html);
  });
});

test.each(['', '- ', '1. ', '> '])('markdown is read after %j and a tag', async (start) => {
  const content = `${start}<b class="path">路径</b>：[看](#top)`;
  const { code } = await lessonPreprocessor.markup({ content, filename: 'content/en/10-new.md' });
  expect(code).toContain('><b class="path">路径</b>：<a href="#top">看</a>');
});

describe('a mistake in a lesson names its file', () => {
  test.each(['<Race>\n[here](#step=1)\n</Race>', 'Half **bold', '<Fold title="`k`" />'])(
    'markdown left unread in %j',
    async (content) => {
      const lesson = { content, filename: 'content/en/10-new.md' };
      await expect(lessonPreprocessor.markup(lesson)).rejects.toThrow(/10-new\.md.*would show as it is/);
    },
  );

  test('a passage for no language of ours', async () => {
    const lesson = { content: '<In language="rust">A</In>', filename: 'content/en/10-new.md' };
    await expect(lessonPreprocessor.markup(lesson)).rejects.toThrow(/10-new\.md.*c, java or py/);
  });

  test('a link into no figure', async () => {
    const lesson = { content: '<Race />\n\n## Next\n\n[here](#step=1)', filename: 'content/en/10-new.md' };
    await expect(lessonPreprocessor.markup(lesson)).rejects.toThrow(/10-new\.md.*section has none/);
  });

  test('a misspelt widget', async () => {
    const lesson = { content: 'Text\n\n<Rase run="" />', filename: 'content/en/10-new.md' };
    await expect(lessonPreprocessor.markup(lesson)).rejects.toThrow(/10-new\.md.*<Rase>/);
  });

  function contentWith(file, text) {
    const folder = mkdtempSync(join(tmpdir(), 'knights-tour-content-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const language of ['en', 'zh']) mkdirSync(join(folder, language));
    writeFileSync(join(folder, 'en', file), text);
    return folder;
  }

  test.each([
    'No front matter',
    '---\ntitle: A\nminutes: 5\n---',
    '---\ntitle: [\n---',
    '---\ntitle: A\nsummary: B\nminutes: 5\nroute: yes\n---',
    '---\ntitle: A\nsummary: B\nminutes: ten\n---',
  ])('the front matter %j', async (text) => {
    await expect(readOutlines('en', contentWith('10-new.md', text))).rejects.toThrow(
      /10-new\.md.*front matter/,
    );
  });

  test('but one good file, saved on Windows, is a lesson in both languages', async () => {
    const folder = contentWith('10-new.md', '\ufeff---\r\ntitle: A\r\nsummary: B\r\nminutes: 5\r\n---\r\n');
    expect(await readOutlines('zh', folder)).toMatchObject([
      { slug: 'new', language: 'en', title: 'A', minutes: 5 },
    ]);
  });
});
