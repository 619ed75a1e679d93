import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nameIn, READER_LANGUAGES } from '../../src/lib/base/text/code-names.ts';
import { DATA_ROW, PARTS } from '../../src/lib/course/figures/parts.ts';

/** Each gives a function's name and its body. */
const FUNCTION = {
  c: /^\w+ (\w+)\(.*\{$([^]*?)^\}/gm,
  java: /^ {2}(?:public )?static \w+ (\w+)\(.*\{$([^]*?)^ {2}\}/gm,
  py: /^def (\w+)\(.*:\n((?: .*\n|\n)+)/gm,
};

const DATA = { board: /\bboard\[/, 'DR, DC': /\bDR\[/, stack: /\bdepth\b/ };

test.each(READER_LANGUAGES)('the diagram of parts has the calls and the data of stage4.%s', (language) => {
  const source = readFileSync(`content/listings/short/stage4.${language}`, 'utf8');
  // Java's tracing line is no part of the design.
  const functions = [...source.matchAll(FUNCTION[language])].filter(([, name]) => name !== 'trace');
  const names = functions.map(([, name]) => name);
  const written = functions.map(([, name, body]) => [
    name,
    {
      calls: names.filter((other) => body.includes(`${other}(`)).sort(),
      uses: Object.keys(DATA).filter((data) => DATA[data].test(body)),
    },
  ]);
  const drawn = Object.entries(PARTS)
    .filter(([, { row }]) => row < DATA_ROW)
    .map(([name, { calls = [], uses = [] }]) => [
      nameIn(language, name),
      { calls: calls.map((called) => nameIn(language, called)).sort(), uses },
    ]);
  expect(Object.fromEntries(drawn)).toEqual(Object.fromEntries(written));
});
