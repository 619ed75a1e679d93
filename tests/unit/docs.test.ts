import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');
const matchesIn = (page, pattern) => [...proseOf(page).matchAll(pattern)].map(([, found]) => found);

/** As GitHub makes them from the headings. */
const anchorsOf = (page) =>
  matchesIn(page, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every link and source path in %s leads somewhere', (page) => {
  // One that ends a span of code is only an example.
  const brokenLinks = matchesIn(page, /\]\((?!https?:)([^)]*)\)(?!`)/g).filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(brokenLinks).toEqual([]);

  // A path may begin at a module. The example of a new widget has files that the reader is to write.
  const paths = matchesIn(
    page,
    /`((?:src|tests|scripts|engine|base|ui|race|explore|homework|course|teach)\/[\w./-]+)`/g,
  );
  const missing = paths.filter((path) => !existsSync(path) && !existsSync(join('src/lib', path)));
  expect(missing.filter((path) => !/\/where\./i.test(path))).toEqual([]);
});
