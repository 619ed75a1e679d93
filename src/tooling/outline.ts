import { readdirSync, readFileSync } from 'node:fs';
import { compile } from 'mdsvex';
import { LANGUAGES, type Language } from '../lib/base/index.ts';
import type { LessonOutline } from '../lib/site/lessons.ts';

const ROUTES = ['main', 'branch'] as const;

type Page = Omit<LessonOutline, 'number'> & { readonly after: string | null };

async function readPage(content: string, language: Language, file: string): Promise<Page> {
  const path = `${content}/${language}/${file}`;
  const [, number, slug] = /^(\d\d-)?([a-z0-9-]+)\.md$/.exec(file) ?? [];
  if (!slug) throw new Error(`${path}: name a lesson like 04-fewest-exits-first.md.`);
  const frontMatter = /^---\r?\n[^]*?\n---/.exec(readFileSync(path, 'utf8').trimStart())?.[0] ?? '';
  const fields = ((await compile(frontMatter))?.data?.fm ?? {}) as Record<string, unknown>;
  const { title, summary, minutes, after } = fields;
  const isInCourse = !!number || after !== undefined;
  if (
    typeof title !== 'string' ||
    typeof summary !== 'string' ||
    (isInCourse && typeof minutes !== 'number')
  ) {
    throw new Error(
      `${path}: the front matter needs a title, a summary and, in a lesson, a number of minutes.`,
    );
  }
  const route = ROUTES.find((name) => name === fields.route) ?? null;
  if (fields.route && !route) throw new Error(`${path}: the front matter's route is main or branch.`);
  const stage = Number(/^stage-(\d)$/.exec(slug)?.[1]) || null;
  const outline = { language, file, slug, title, summary, minutes: isInCourse ? Number(minutes) : null };
  return { ...outline, route, stage, after: number || after === undefined ? null : String(after) };
}

const filesIn = (content: string, language: Language): string[] =>
  readdirSync(`${content}/${language}`).filter((file) => file.endsWith('.md'));

/** The files are the table of contents. One that is not yet translated is shown in its own language. */
export async function readOutlines(language: Language, content = 'content'): Promise<LessonOutline[]> {
  const sources = new Map(
    [...LANGUAGES, language].flatMap((each) => filesIn(content, each).map((file) => [file, each])),
  );
  const pages = await Promise.all(
    [...sources].sort().map(([file, source]) => readPage(content, source, file)),
  );
  const placed = pages.filter(({ after }) => after === null);
  const stray = pages.find(({ after }) => after !== null && !placed.some(({ slug }) => slug === after));
  if (stray)
    throw new Error(`${stray.file}: the front matter puts it after ${stray.after}, which is no lesson.`);
  return placed.flatMap((page, i) => [
    { ...page, number: page.minutes === null ? null : i + 1 },
    ...pages.filter(({ after }) => after === page.slug).map((follower) => ({ ...follower, number: null })),
  ]);
}
