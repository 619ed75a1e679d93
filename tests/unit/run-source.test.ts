import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Names } from '../../src/lib/homework/run/c/watch/names.ts';
import { languageOf } from '../../src/lib/homework/run/language.ts';
import { wrongMoveIn } from '../../src/lib/homework/run/move-table.ts';

const LANGUAGES = { c: 'C', py: 'Python', java: 'Java' };
const listings = readdirSync('content/listings').filter((name) => name.split('.').at(-1) in LANGUAGES);

test.each(listings)('%s is told by its text alone, and its table is right', (name) => {
  const source = readFileSync(`content/listings/${name}`, 'utf8');
  expect([languageOf(source), wrongMoveIn(source)]).toEqual([LANGUAGES[name.split('.').at(-1)], null]);
});

test.each([
  ['#include <iostream>\nint main() {}', 'tour.c', 'C++'],
  ['#include <stdio.h>\nint main() {}', 'tour.cpp', 'C++'],
  ['# define the board\nfor x in range(8):\n  pass', '', 'Python'],
  ['x = 1', 'tour.PY', 'Python'],
  [' 1 14  9\n10 19  2\n', 'tour.txt', null],
  ['Traceback (most recent call last):\n  File "t.py", line 3\n    print(board[9])\nIndexError', '', null],
])('%j in "%s" is %s', (source, name, language) => expect(languageOf(source, name)).toBe(language));

test.each([
  ['dx = [2,1,-1,-2,-2,-1,1,2]\ndy = [1,2,2,1,-1,-2,-2,-2]', 'move-wrong', 2, ['(2, -2)', '8', '(2, -1)']],
  [
    '{{2,1},{1,2}, // 1, 2\n{-1,2},{-2,1},\n{-2,-1},{-1,2},{1,-2},{2,-1}}',
    'move-twice',
    3,
    ['(-1, 2)', '6', '(-1, -2)'],
  ],
  ['{{0,-2,-1,1,2,2,1,-1,-2},\n{0,1,2,2,1,-1,-2,-2,1}}', 'move-twice', 2, ['(-2, 1)', '8', '(-2, -1)']],
  ['[(2,1),(1,2),(-1,2),(-2,1),(-2,-1),(-1,-2),(1,-2)]', 'move-missing', 1, ['(2, -1)']],
])('in %j there is a %s on line %i', (source, kind, line, details) => {
  expect(wrongMoveIn(source)).toEqual({ kind, line, details });
});

test('a table of something else is left alone', () => {
  expect(wrongMoveIn('dx = {-1,-1,-1,0,0,1,1,1}; dy = {-1,0,1,-1,1,-1,0,1};')).toBeNull();
});

test('a comparison with a stack’s top is no push, even on the line of a pop', () => {
  const lines = ['*s.top++ = e;', 'int Pop(Elem *e){if(s.top==s.base)return 0;*e=*--s.top;}'];
  const names = new Names(lines.join('\n'), { functions: [] });
  expect([names.topOn(1), names.topOn(2)]).toEqual(['top', undefined]);
});
