import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPassed } from '../../src/lib/course/stages/stages.ts';
import { LATER } from '../../src/lib/base/storage/formats/format.ts';
import { BOOKMARKS, isDone, PROGRESS, withAnswer } from '../../src/lib/base/storage/formats/progress.ts';
import { LAST_SECTIONS } from '../../src/lib/base/storage/formats/sections.ts';

// Readers' browsers hold this format. Never edit the file: add another for a new version.
const VERSION_1 = readFileSync(new URL('../data/progress-1.json', import.meta.url), 'utf8');
const lesson = 'fewest-exits-first';

test('version 1 is read, and written back the same', () => {
  const tallies = PROGRESS.read(VERSION_1);
  expect(PROGRESS.key).toBe('knights-tour-lab:progress');
  expect(tallies.get(lesson).get('degrees')).toEqual({ right: 2, tried: 3 });
  expect(PROGRESS.write(tallies)).toBe(JSON.stringify(JSON.parse(VERSION_1)));
});

test('a lesson is done when each exercise that it now has was answered rightly', () => {
  const after = (answer) => isDone(withAnswer(PROGRESS.read(VERSION_1), { lesson, ...answer }), lesson);
  expect(isDone(PROGRESS.read(VERSION_1), lesson)).toBe(false);
  expect(isDone(PROGRESS.read(VERSION_1), 'constructor')).toBe(false);
  expect(after({ exercise: 'trace-warnsdorff', right: false })).toBe(false);
  expect(after({ exercise: 'trace-warnsdorff', right: true })).toBe(true);
  expect(after({ exercise: 'degrees', right: false, roster: ['degrees'] })).toBe(true);
  expect(after({ exercise: 'degrees', right: true, roster: ['degrees', 'next'] })).toBe(false);
});

test('a lesson finished before it gained exercises stays done, whatever is answered next', () => {
  const slug = 'write-it-yourself';
  const [one, untried] = [
    { right: 1, tried: 1 },
    { right: 0, tried: 0 },
  ];
  const stored = (trace) =>
    PROGRESS.read(JSON.stringify({ version: 1, lessons: { [slug]: { bugs: one, 'trace-dfs': trace } } }));
  const roster = ['stage-1', 'bugs', 'bugs-all', 'trace-dfs'];
  const answers = fc.array(fc.record({ exercise: fc.constantFrom(...roster), right: fc.boolean() }));
  const after = (tallies, given) =>
    given.reduce((all, answer) => withAnswer(all, { lesson: slug, roster, ...answer }), tallies);
  fc.assert(fc.property(answers, (given) => isDone(after(stored(one), given), slug)));
  expect(
    after(stored(one), [{ exercise: 'stage-1', right: true }])
      .get(slug)
      .get('stage-1'),
  ).toEqual(one);

  // One that was not finished needs all that it has now.
  const rightly = (...exercises) =>
    isDone(
      after(
        stored(untried),
        exercises.map((exercise) => ({ exercise, right: true })),
      ),
      slug,
    );
  expect([rightly('trace-dfs', 'stage-1'), rightly('trace-dfs', 'stage-1', 'bugs-all')]).toEqual([
    false,
    true,
  ]);
});

test.each([null, '', '{"version":1', '[]', '7', '{"version":"1"}', '{"version":1,"lessons":[1]}'])(
  '%j is no progress',
  (text) => expect(PROGRESS.read(text)).toEqual(new Map()),
);

test('a damaged tally costs only itself', () => {
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.constant({ right: 2, tried: 1 })), (damaged) => {
      const stored = JSON.parse(VERSION_1);
      stored.lessons[lesson]['trace-warnsdorff'] = damaged;
      expect(PROGRESS.read(JSON.stringify(stored))).toEqual(PROGRESS.read(VERSION_1));
    }),
  );
});

test('a later version is recognised, whatever it holds', () => {
  expect(PROGRESS.read('{"version":2,"lessons":"anything"}')).toBe(LATER);
});

test('bookmarks of version 1 are read, damage costs only its own, and a later version is left alone', () => {
  const sound = '{"version":1,"bookmarks":{"write-it-yourself/bugs":{"next":2,"solved":["no-undo"]}}}';
  expect(BOOKMARKS.key).toBe('knights-tour-lab:bookmarks');
  expect(
    BOOKMARKS.write(BOOKMARKS.read(sound.replace('}}}', '},"practice/next":{"next":-1,"solved":[]}}}'))),
  ).toBe(sound);
  expect([BOOKMARKS.read('{"vers'), BOOKMARKS.read('{"version":2}')]).toEqual([new Map(), LATER]);
});

test('last sections of version 1 are read, damage costs only its own, and a later version is left alone', () => {
  const sound = '{"version":1,"lessons":{"fewest-exits-first":"the-race"}}';
  expect(LAST_SECTIONS.key).toBe('knights-tour-lab:last-sections');
  expect(LAST_SECTIONS.write(LAST_SECTIONS.read(sound.replace('}}', ',"the-puzzle":7}}')))).toBe(sound);
  expect([LAST_SECTIONS.read('{"vers'), LAST_SECTIONS.read('{"version":2}')]).toEqual([new Map(), LATER]);
});

test('a stage that was passed inside a lesson stays passed once the lesson no longer has it', () => {
  const lessons = { old: { 'stage-1': { right: 1, tried: 1 }, 'stage-2': { right: 0, tried: 0 } } };
  const before = PROGRESS.read(JSON.stringify({ version: 1, lessons }));
  const after = withAnswer(before, { lesson: 'old', exercise: 'bugs', right: true, roster: ['bugs'] });
  expect([isPassed(after, 1), isPassed(after, 2), isDone(after, 'old')]).toEqual([true, false, true]);
});
