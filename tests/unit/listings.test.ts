import { spawnSync } from 'node:child_process';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CODE_FORMS, CODE_LANGUAGES, listingFile } from '../../src/lib/race/inspectors/listing.ts';
import { search } from '../../src/lib/index.ts';
import {
  compileListing,
  LISTINGS,
  QUICK_JVM,
  readListing,
  removeCompiledListings,
} from '../support/listings.js';

const CASES = ['1 1 1 1', '3 4 1 1', '5 5 3 3 43218765', '5 4 1 1 36875124', '4 5 2 1', '2 100 2 99'];

const WARNSDORFF_CASES = [
  '8 8 6 5', // backtracks before it succeeds
  '100 100 1 1', // 10,000 calls deep
];

const REFUSALS = [
  ['5 5 1', 'expected ROWS COLS ROW COL [ORDER]'],
  ['101 5 1 1', "ROWS must be from 1 to 100, not '101'"],
  ['5 5x 1 1', "COLS must be from 1 to 100, not '5x'"],
  ['5 5 0 1', "ROW must be from 1 to 5, not '0'"],
  ['5 4 1 4294967297', "COL must be from 1 to 4, not '4294967297'"],
  ['5 5 1 1 12345677', "ORDER must use 1 to 8 once each, not '12345677'"],
  ['5 5 1 1 123456781', "ORDER must use 1 to 8 once each, not '123456781'"],
];

/** What a listing must print, according to the engine. */
function expectedOf(strategy, line) {
  const words = line.split(' ');
  const [rows, cols, ...start] = words.slice(0, 4).map(Number);
  const result = search({ rows, cols, start, strategy, order: words[4] ?? '12345678' });
  const width = String(rows * cols).length;
  const grid = result.board.map((row) => row.map((number) => String(number).padStart(width)).join(' '));
  const counters = ['placements', 'backtracks', 'checks'].map((name) => `${name}: ${result[name]}`);
  const found = result.outcome === 'tour';
  return { status: found ? 0 : 1, out: [...(found ? grid : ['no tour']), ...counters], err: [] };
}

const linesOf = (text) => text.split(/\r?\n/).slice(0, -1);

afterAll(removeCompiledListings);

test('there is a listing for each search, form and language', () => {
  const files = ['dfs', 'warnsdorff'].flatMap((search) =>
    CODE_FORMS.flatMap((form) => CODE_LANGUAGES.map((language) => listingFile(search, form, language))),
  );
  expect(LISTINGS.toSorted()).toEqual(files.toSorted());
});

/** Whether a function's name appears in its own body, which is all that is indented further below it. */
const callsItself = (source) =>
  /^( *)(?:\w+ )+(\w+)\(.*[{:]\n(?:\1 .*\n|\n)*?\1 .*(?<![.\w])\2\(/m.test(source);

test.each(CODE_LANGUAGES)('in %s, only the recursive form has recursion', (language) => {
  for (const search of ['dfs', 'warnsdorff']) {
    const sources = CODE_FORMS.map((form) => readListing(listingFile(search, form, language)));
    expect(sources.map(callsItself)).toEqual([true, false]);
  }
});

describe.each(LISTINGS)('%s', (file) => {
  const strategy = /^warnsdorff/i.test(file) ? 'warnsdorff' : 'dfs';
  const source = linesOf(readListing(file));
  let program;

  beforeAll(() => {
    program = compileListing(file);
  });

  function run(line, skip) {
    if (!program) skip();
    const args = [
      ...(file.endsWith('.java') ? QUICK_JVM : []),
      ...program.args,
      ...line.split(' ').filter(Boolean),
    ];
    const { status, stdout, stderr } = spawnSync(program.command, args, {
      encoding: 'utf8',
      timeout: 60_000,
    });
    return { status, out: linesOf(stdout), err: linesOf(stderr) };
  }

  test('fits 80 columns', () => {
    expect(source.filter((line) => line.length > 80)).toEqual([]);
  });

  test('tags the lines that the site lights, each with a comment that is only the tag', () => {
    const tags = source
      .filter((line) => line.includes('@'))
      .map((line) => /\S +(?:\/[/*]|#) @(\w+)(?: \*\/)?$/.exec(line)?.[1]);
    const wanted = ['place', 'undo', 'tour', 'none', ...(strategy === 'warnsdorff' ? ['sort'] : [])];
    expect(new Set(tags)).toEqual(new Set(wanted));
  });

  test('searches 5x5 from the corner when given no arguments', ({ skip }) => {
    expect(run('', skip)).toEqual(expectedOf(strategy, '5 5 1 1 12345678'));
  });

  const cases = strategy === 'warnsdorff' ? [...CASES, ...WARNSDORFF_CASES] : CASES;
  test.for(cases)('agrees with the engine on %s', (line, { skip }) => {
    expect(run(line, skip)).toEqual(expectedOf(strategy, line));
  });

  test.for(REFUSALS)('refuses %s', ([line, message], { skip }) => {
    expect(run(line, skip)).toEqual({ status: 2, out: [], err: [message] });
  });
});
