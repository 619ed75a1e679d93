import { expect, test } from 'vitest';
import { outlineOf } from '../../src/lib/course/report/outline.ts';
import { reportPrograms } from '../../src/lib/course/report/programs.ts';
import { wordOrigin } from '../../src/lib/course/report/words.ts';
import { withChineseComments } from '../../src/tooling/comments.ts';
import { ourLines } from '../../src/tooling/our-lines.ts';
import { sourceOf } from '../../src/tooling/listings.ts';

const OUR_LINES = new Set(ourLines());
const ours = (file) => sourceOf(file).join('\n');
const changed = (file) => ours(file).replaceAll('placements', 'tries');
const passed = (text, runs = []) => ({ text, editedAt: 1, pass: { text, runs }, earlier: [] });
const unpassed = (text, editedAt) => ({ text, editedAt, pass: null, earlier: [] });
const offered = (drafts, programs = [], language = 'c') =>
  reportPrograms({ drafts: new Map(Object.entries(drafts)), programs, language }, OUR_LINES);

test('the furthest pass comes first, as it passed, and then the latest other work', () => {
  const drafts = {
    'c/5': passed(changed('stage5.c')),
    'py/2': unpassed(changed('stage2.py'), 5),
    'py/3': passed(changed('stage3.py')),
    'py/4': passed(changed('stage4.py')),
    'py/5': { ...passed(changed('stage5.py')), text: 'broken = since_then', editedAt: 3 },
  };
  const all = offered(drafts, [{ text: 'int my_own_board[8][8];', name: 'a.c', keptAt: 9 }], 'py');
  expect(all.map(({ source, stage, name }) => `${source} ${stage} ${name}`)).toEqual([
    'pass 5 Python',
    'pass 4 Python',
    'pass 3 Python',
    'check 0 a.c',
    'draft 2 Python',
  ]);
  expect(all[0].text).toBe(changed('stage5.py'));
  expect(wordOrigin('en', all[3])).toBeNull();
});

test('our code is never passed off as the reader’s', () => {
  const example = withChineseComments(
    'dfs.c',
    sourceOf('dfs.c').map((line) => line.replace(/\/[/*] @.*/, '')),
  ).join('\r\n');
  expect(offered({ 'c/1': unpassed(ours('stage1.c'), 1) }, [{ text: example, name: '' }])).toEqual([]);
  const creditOf = (...shelves) => JSON.stringify(outlineOf('en', offered(...shelves)[0], []));
  expect(creditOf({ 'java/3': passed(ours('stage3.java')) })).toContain('same as the model answer');
  expect(creditOf({ 'c/3': passed(changed('stage3.c')) })).toContain('began as a skeleton');
  expect(creditOf({}, [{ text: changed('dfs.c'), name: '' }])).toContain('Many of this program');
});

test('code keeps its columns and loses what XML forbids, and a long output says how much is left out', () => {
  const run = { input: '5 5\n1 1\n', output: `@ 1 1 1\n\x1b[31mred\x1b[0m\0\r\n${'  *\n'.repeat(99)}` };
  const blocks = outlineOf(
    'zh',
    offered({ 'c/5': passed('if (a<b)\r\n\tc;\t// 🐎\ud800\f\n', [run]) })[0],
    [],
  );
  expect(blocks.at(-1).lines).toEqual(['if (a<b)', '    c;  // 🐎']);
  expect(blocks.find(({ kind }) => kind === 'runs').runs).toEqual([
    { input: ['5 5', '1 1'], output: ['red', ...Array(23).fill('  *')], more: 77 },
  ]);
});
