import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isDone } from '../../src/lib/base/index.ts';
import { withEarlier } from '../../src/lib/course/stages/drafts.ts';
import { readWork, writeWork } from '../../src/lib/course/transfer/file.ts';
import { intakeOf } from '../../src/lib/course/transfer/intake.ts';
import { merged } from '../../src/lib/course/transfer/merge.ts';
import { withSeen } from '../../src/lib/course/transfer/seen.ts';
import { wordIntake } from '../../src/lib/course/transfer/words.ts';
import { byPart, FORMATS } from '../../src/lib/course/transfer/work.ts';

const mapOf = (object) => new Map(Object.entries(object));
const workOf = (parts = {}) => ({ ...byPart((name) => FORMATS[name].read(null)), ...parts });
const draft = (text, editedAt, more = {}) => ({ text, editedAt, pass: null, earlier: [], ...more });
const typed = (work, ...given) => ({ ...work, drafts: mapOf({ 'c/2': draft(...given) }) });
const afterSaving = (work) => ({ ...work, seenDrafts: withSeen(work.seenDrafts, work.drafts) });
const opened = (ours, theirs, savedAt = 1000, now = 1000) => merged(ours, { savedAt, work: theirs }, now);
const stageOf = (work) => work.drafts.get('c/2');

describe('the file', () => {
  // Saved by version 1, which must always open.
  const text = readFileSync('tests/data/saved-work-1.txt', 'utf8');
  const read = (content) => readWork(new Blob([content]));

  test('opens whole, and is written as it was read', async () => {
    const saved = await read(text);
    expect(stageOf(saved.work).text).toBe('/* 马 🐎 */\r\n\tint main;');
    expect(await read(writeWork(saved))).toEqual(saved);
    expect(writeWork(saved)).toMatch(/^[ -~\n]+$/);
  });

  test('opens after an editor has saved it', async () => {
    const windows = `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const wide = () => Buffer.from(windows, 'utf16le');
    for (const content of [windows, wide(), wide().swap16(), JSON.stringify(JSON.parse(text))])
      expect(await read(content)).toEqual(await read(text));
  });

  test.each([
    ['empty', ' \r\n'],
    ['foreign', 'int main() {\n}'],
    ['foreign', '{"version": 1, "lessons": {}}'],
    ['foreign', readFileSync('tests/data/misread/report.docx')],
    ['cut-short', text.slice(0, 12)],
    ['cut-short', text.slice(0, -3)],
    ['damaged', text.replace('int main', 'int mein')],
    ['damaged', text.replace('"drafts"', 'drafts')],
    ['later', text.replace('"version": 1', '"version": 2')],
    ['too-large', new Uint8Array(32 * 2 ** 20 + 1)],
  ])('is refused as %s (%#)', async (fault, content) => {
    expect(await read(content)).toBe(fault);
  });
});

describe('of two drafts', () => {
  const pass = { text: 'passed', runs: [{ input: '5 5 1 1', output: '1' }] };
  const [older, newer] = [typed(workOf(), 'old', 100, { pass }), typed(workOf(), 'new', 200)];

  test('the newer wins on either device, and keeps the other’s text and pass', () => {
    for (const after of [opened(older, newer), opened(newer, older)])
      expect(stageOf(after)).toEqual(draft('new', 200, { pass, earlier: ['old'] }));
    expect(wordIntake('en', intakeOf(older, newer, opened(older, newer)))).toBe(
      'Taken in: stage 2 in C. For stage 2 in C, the code that was here is kept as an earlier version.',
    );
  });

  test('that are the same, the one that was run gives the pass', () => {
    const [ordered, run] = [{ ...pass, runs: [] }, pass].map((pass) =>
      typed(workOf(), 'passed', 1, { pass }),
    );
    for (const after of [opened(ordered, run), opened(run, ordered)])
      expect(stageOf(after).pass).toEqual(pass);
  });

  test('the one that grew from the other wins, though its clock is far behind', () => {
    const phone = afterSaving(typed(workOf(), 'phone', 900));
    const lab = typed(opened(workOf(), phone, 950, 5), 'phone, then lab', 6);
    expect(stageOf(opened(lab, phone, 950, 2000)).text).toBe('phone, then lab');
    expect(stageOf(opened(phone, afterSaving(lab), 7, 1000)).text).toBe('phone, then lab');
  });

  test('one from a clock that is ahead goes by its age', () => {
    const ahead = typed(workOf(), 'ahead', 5000);
    expect(stageOf(opened(newer, ahead, 5500, 300)).text).toBe('new');
    expect(stageOf(opened(newer, ahead, 5010, 300)).text).toBe('ahead');
  });
});

test('a lesson that is done on either side stays done', () => {
  const lesson = (exercises) => workOf({ progress: mapOf({ one: mapOf(exercises) }) });
  const done = lesson({ old: { right: 1, tried: 1 } });
  const begun = lesson({ old: { right: 0, tried: 3 }, added: { right: 0, tried: 0 } });
  for (const { progress } of [opened(done, begun), opened(begun, done)])
    expect([isDone(progress, 'one'), progress.get('one').get('old')]).toEqual([true, { right: 1, tried: 3 }]);
});

test('a full list of programs loses none, and those left out are counted', () => {
  const listOf = (name, length, from) =>
    workOf({ programs: Array.from({ length }, (_, i) => ({ text: name + i, name: '', keptAt: from - i })) });
  const [ours, theirs] = [listOf('ours', 8, 100), listOf('theirs', 5, 200)];
  const after = opened(ours, theirs);
  expect(after.programs).toEqual([...theirs.programs.slice(0, 2), ...ours.programs]);
  expect(intakeOf(ours, theirs, after)).toMatchObject({ programs: 2, leftOut: 3 });
});

test('the file’s language is taken unless there is code in ours, or it is only the default', () => {
  const java = workOf({ language: 'java' });
  const pairs = [
    [workOf(), java],
    [typed(workOf(), 'x', 1), java],
    [java, workOf()],
    [java, typed(workOf(), 'x', 1)],
  ];
  expect(pairs.map((pair) => opened(...pair).language)).toEqual(['java', 'c', 'java', 'c']);
});

test('any merge keeps both sides’ code and best results, and a second opening changes nothing', () => {
  const some = (keys, value) =>
    fc.array(fc.tuple(fc.constantFrom(...keys), value)).map((all) => new Map(all));
  const [text, count] = [fc.constantFrom(...'abcdefghijklmnop'), fc.integer({ min: 1, max: 9 })];
  const anyWork = fc
    .record({
      progress: some('ab', some('xy', fc.record({ right: fc.nat(1), tried: count }))),
      bookmarks: some('ab', fc.record({ next: count, solved: fc.uniqueArray(text) })),
      bestResults: some(
        ['chessboard'],
        count.map((passed) => ({ score: 'exits', passed, placements: 999 })),
      ),
      lastSections: some('ab', text),
      language: fc.constantFrom('c', 'java', 'py'),
      drafts: some(
        ['c/1', 'py/1'],
        fc
          .record({
            text,
            editedAt: count,
            pass: fc.option(fc.record({ text, runs: fc.constant([]) })),
            earlier: fc.uniqueArray(text, { maxLength: 8 }),
          })
          .map((given) => withEarlier(given, [])),
      ),
      programs: fc.uniqueArray(fc.record({ text, name: text, keptAt: count }), { selector: (p) => p.text }),
    })
    .map(workOf);
  const textsOf = ({ text, pass }) => (pass ? [text, pass.text] : [text]);
  const bestOf = ({ bestResults }) => bestResults.get('chessboard')?.passed ?? 0;
  fc.assert(
    fc.property(anyWork, anyWork.map(afterSaving), count, count, (ours, theirs, savedAt, now) => {
      const once = opened(ours, theirs, savedAt, now);
      for (const [key, before] of [...ours.drafts, ...theirs.drafts]) {
        const after = once.drafts.get(key);
        expect([...textsOf(after), ...after.earlier]).toEqual(expect.arrayContaining(textsOf(before)));
      }
      expect(bestOf(once)).toBe(Math.max(bestOf(ours), bestOf(theirs)));
      expect(opened(once, theirs, savedAt, now + 100)).toEqual(once);
    }),
  );
});
