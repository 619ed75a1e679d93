import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { areaOf, coordinatesOf, squareAt } from '../../src/lib/engine/board/board.ts';
import { neighboursOf } from '../../src/lib/engine/board/moves.ts';
import { colourOf } from '../../src/lib/engine/board/colours.ts';
import { prospectOf } from '../../src/lib/engine/forecast/fatal-move.ts';
import { optionsIn } from '../../src/lib/engine/position/options.ts';
import { laneAt, laneOf } from '../../src/lib/engine/timeline/lane.ts';
import { finish } from '../../src/lib/engine/work.ts';
import { readRace, settingsOf } from '../../src/lib/race/slots/address.ts';
import { SLOT_SEARCH } from '../../src/lib/engine/slots/machine.ts';
import { candidatesAfter } from '../../src/lib/engine/slots/position.ts';
import { readCue, readHandout, readPlan, writeLesson } from '../../src/lib/teach/address.ts';
import { linesOf, queensLaneOf, searchOf, treeOf } from '../../src/lib/teach/beat.ts';
import {
  cueAfter,
  minuteOf,
  minutesOf,
  SHORT_PLAN,
  STANDARD_PLAN,
  unmetNeeds,
  withAllScenes,
} from '../../src/lib/teach/lesson-plan.ts';
import { CHART_SIDES, SCENE_NAMES, SCENES } from '../../src/lib/teach/scenes.ts';
import { worksheetFor } from '../../src/lib/teach/worksheet.ts';
import { sceneText } from '../../src/lib/teach/words/scenes.ts';
import { grouped, sizeName, squareName } from '../../src/lib/base/words/numbers.ts';
import { search } from '../../src/lib/index.ts';
import { readComparison, sidesShown } from '../../src/lib/race/comparison.ts';
import { barAt } from '../../src/lib/race/whole/lane.ts';
import { wholeOf } from '../support/lesson-searches.ts';
import { ESTIMATE, estimateOf } from '../support/estimates.ts';

const known = new Map();

/** What one lane shows when a beat has come to rest. */
function laneIn(run, side) {
  const { state } = readComparison(run);
  const settings = state[side ?? sidesShown(state.show)[0]];
  const key = JSON.stringify([settings, state.step]);
  if (!known.has(key)) known.set(key, laneAt(settings, state.step).frame);
  const frame = known.get(key);
  const name = (square) => squareName(coordinatesOf(settings, square));
  const options = frame.path.length > 0 ? optionsIn(settings, frame)(frame.path.length - 1) : null;
  const free = options?.inTurn.filter(({ status }) => status === 'next' || status === 'waiting');
  const knight = name(frame.path.at(-1));
  return { ...frame, settings, name, knight, free, byMove: options?.byMove, board: sizeName(settings) };
}

const costOf = (side, strategy, start = [1, 1]) => search({ rows: side, cols: side, strategy, start });

const stumblingStarts = () =>
  Array.from({ length: 64 }, (_, square) => coordinatesOf({ rows: 8, cols: 8 }, square)).filter(
    (start) => costOf(8, 'warnsdorff', start).backtracks > 0,
  );

/** The search carried on past every tour, so that it places each node of its tree. */
const wholeSearchOf = (settings) => laneAt({ ...settings, tour: Infinity }, Infinity).frame;

function reachableFrom({ settings, path }) {
  const seen = new Set([path.at(-1)]);
  for (const square of seen)
    for (const next of neighboursOf(settings, square)) if (!path.includes(next)) seen.add(next);
  return [...seen].slice(1);
}

function shownBy(beat) {
  if (beat.run === '') return null;
  if (beat.picture === 'queens') return queensLaneOf(beat);
  if (beat.picture === 'tree') return { ...laneIn(beat.run), nodes: treeOf(beat).nodes };
  if (beat.picture !== 'code') return laneIn(beat.run);
  const { size, states } = linesOf(beat);
  const state = states[Math.min(searchOf(beat).step, states.length - 1)];
  const names = state.frames.map(({ row, col }) => squareName([row, col]));
  return { ...state, size, names, top: state.frames.at(-1) };
}

/**
 * For each scene, the numbers in its question and then in each of its lines, worked out from what its
 * beats show. The claims that have no number are asserted on the way.
 */
const NUMBERS = {
  puzzle: ([, jumps, tour]) => {
    expect(tour.outcome).toBe('tour');
    return [[], [], [jumps.free.length], [tour.path.length], []];
  },
  plain: ([asked, , moved, far]) => {
    const [{ move }] = asked.free;
    expect([asked.byMove[move - 2].status, far.backtracks]).toEqual(['off', 0]);
    return [[asked.knight], [], [moved.knight, move - 1, move], [], [far.path.length, areaOf(far.settings)]];
  },
  'dead-end': ([stuck, back, turning, end]) => {
    expect([stuck, back, turning].map(({ free }) => free.length)).toEqual([0, 0, 1]);
    expect([stuck.backtracks, end.outcome]).toEqual([0, 'tour']);
    return [
      [],
      [stuck.knight, areaOf(stuck.settings) - stuck.path.length],
      [stuck.knight, back.knight],
      [turning.backtracks, turning.knight],
      [end.placements, end.backtracks],
    ];
  },
  code: ([calling, called, deep]) => {
    expect([calling.event, called.event, called.frames.length]).toEqual(['call', 'loop', 2]);
    return [
      [called.top.k],
      [sizeName(calling.size), calling.top.k, ...called.names],
      [called.frames[0].k],
      [deep.path.length, deep.frames.length],
    ];
  },
  return: ([undone, resumed, full, end]) => {
    expect([undone, resumed, full, end].map(({ event }) => event)).toEqual([
      'undo',
      'loop',
      'succeed',
      'passOn',
    ]);
    expect([end.path, end.frames.length]).toEqual([full.path, 1]);
    const [caller, stuck] = undone.names.slice(-2);
    expect(resumed.names.at(-1)).toBe(caller);
    expect(
      reachableFrom({
        settings: undone.size,
        path: [...undone.path, squareAt(undone.size, [undone.top.row, undone.top.col])],
      }),
    ).toEqual([]);
    return [[caller], [stuck, stuck, caller], [resumed.top.k, undone.frames.at(-2).k], [full.top.number], []];
  },
  stack: ([stuck, popped, , pushed]) => {
    expect([stuck.free, stuck.backtracks, popped.free.length]).toEqual([[], 0, 1]);
    expect([popped.placements, pushed.placements]).toEqual([stuck.placements, stuck.placements + 1]);
    const tried = popped.byMove.findLast(({ status }) => status === 'tried');
    return [
      [],
      [],
      [popped.backtracks, stuck.knight, stuck.name(stuck.path.at(-2)), popped.knight],
      [popped.knight, tried.move, popped.free[0].move],
      [pushed.knight, areaOf(pushed.settings)],
    ];
  },
  tree: ([{ nodes, settings }, end]) => {
    expect([end.outcome, nodes.length]).toEqual(['tour', wholeSearchOf(settings).placements]);
    return [[nodes.length], [], [end.placements, end.backtracks], [end.path.length]];
  },
  ordering: ([plain, , sorted]) => {
    expect([plain.outcome, sorted.outcome]).toEqual(['tour', 'tour']);
    return [
      [],
      [plain.placements, plain.nodes.length],
      [wholeSearchOf(sorted.settings).placements],
      [sorted.placements, plain.placements],
    ];
  },
  pruning: ([asked, cutOff, twoEnds, { nodes, settings }]) => {
    const [first, second] = [cutOff, twoEnds].map(({ step }) => nodes.find(({ placed }) => placed === step));
    expect([first.path, first.pruned.doom, second.pruned.doom]).toEqual([
      [...asked.path],
      'unreachable',
      'two-ends',
    ]);
    const below = nodes.filter(({ path }) => String(path).startsWith(`${second.path},`));
    expect(nodes.filter(({ cut, path }) => cut && path.length === areaOf(settings))).toEqual([]);
    const [pruned, plain] = [true, false].map((prune) =>
      search({ rows: 8, cols: 8, strategy: 'dfs', prune }),
    );
    return [
      [],
      [asked.knight],
      [reachableFrom(asked).length, first.pruned.squares.length],
      [...second.pruned.squares.map(asked.name), below.length],
      [
        nodes.length - wholeSearchOf(settings).placements,
        nodes.length,
        '8×8',
        '(1,1)',
        pruned.placements,
        plain.placements,
      ],
    ];
  },
  explosion: ([start, end, other, nine]) => [
    [start.board],
    ['5×5', costOf(5, 'dfs').placements],
    [end.placements, end.path.length],
    [other.placements],
    [nine.board, estimateOf(nine.settings), '20×20', estimateOf({ rows: 20, cols: 20, strategy: 'dfs' })],
  ],
  'fatal-move': ([lost, ruined, undone, corner]) => {
    const [{ level, proof, stranded }, early] = [lost, corner].map(
      ({ settings, path }) => finish(prospectOf(settings, [...path])).fatal,
    );
    expect(early.mayComeLast).toBe(false);
    expect([proof, ruined.path]).toEqual(['two-ends', lost.path.slice(0, level + 1)]);
    // The move's own placement is still on the path one step earlier, so this is its first retreat.
    expect(laneAt(undone.settings, undone.step - 1).frame.entered[level]).toBe(ruined.placements);
    expect(undone.path.length).toBe(level);
    return [
      [],
      [lost.step],
      [level + 1, ...stranded.map(lost.name)],
      [undone.placements - ruined.placements, level + 1],
      [
        corner.name(corner.path[0]),
        early.level + 1,
        ...early.stranded.map(corner.name),
        estimateOf(corner.settings),
      ],
    ];
  },
  whole: ([small, large, , lifted], beats) => {
    const { worst, percent, pictureOf } = wholeOf(large.settings);
    const [first, second] = worst;
    expect([second.level, second.placed, lifted.step]).toEqual([first.level, first.lifted + 1, first.lifted]);
    const { span } = readComparison(beats[2].run).state;
    const branch = barAt(pictureOf(span), first.level + 2, (span.from + span.to) / 2);
    expect((branch.lifted - branch.placed) / (span.to - span.from)).toBeCloseTo(0.92);
    return [
      [large.board, percent(...worst)],
      [small.board],
      [worst.length, first.level + 1],
      [percent(branch)],
      [first.lifted, first.level + 1],
    ];
  },
  exits: ([{ knight, byMove, free, name }]) => {
    const s = byMove.map(({ exits }) => exits?.length ?? '–');
    for (const text of Object.values(sceneText)) expect(text.exits.lines[1]).toContain(`[${s.join(', ')}]`);
    return [
      [knight],
      [],
      [...s.filter((degree) => degree !== '–'), ...free.map(({ move }) => move)],
      [free[0].move, name(free[0].target), free[0].exits.length],
      [],
    ];
  },
  'your-turn': ([{ knight, free, byMove, name }]) => {
    const [best, tied] = free;
    expect(tied.exits.length).toBe(best.exits.length);
    const plain = byMove.find(({ exits }) => exits);
    return [
      [knight],
      [],
      [name(best.target), best.move, tied.move, best.exits.length, name(plain.target)],
      [],
    ];
  },
  race: ([start, , plain], beats) => {
    const sorted = laneIn(beats[1].run, 'right');
    expect([sorted.outcome, sorted.backtracks]).toEqual(['tour', 0]);
    return [
      [],
      [start.knight, start.board],
      [sorted.placements],
      [plain.placements, sorted.checks, plain.checks],
    ];
  },
  sort: () => [[], [], [], []],
  lab: () => [[], [], [], []],
  chart: () => {
    expect(costOf(7, 'dfs').placements).toBeGreaterThan(costOf(8, 'dfs').placements);
    const counts = CHART_SIDES.map((side) => costOf(side, 'warnsdorff').placements);
    expect(counts).toEqual(CHART_SIDES.map((side) => side * side));
    return [[], ['7×7', '8×8'], counts];
  },
  stumble: ([start, stuck, end, worse]) => {
    expect(stumblingStarts()).toEqual([start.settings.start]);
    expect([stuck.free, stuck.backtracks, end.outcome, worse.outcome]).toEqual([[], 0, 'tour', 'tour']);
    return [
      [],
      [start.knight],
      [stuck.path.length],
      [end.placements, end.board],
      [worse.board, squareName(worse.settings.start), worse.placements],
    ];
  },
  'no-tour': ([start, plain], beats) => {
    const { outcome, placements } = laneIn(beats[1].run, 'right');
    expect([plain.outcome, outcome, placements]).toEqual(['exhausted', 'exhausted', plain.placements]);
    return [[], [start.board, start.knight], [placements]];
  },
  colours: ([{ settings, knight }, , corner]) => {
    const [area, start] = [areaOf(settings), squareAt(settings, settings.start)];
    const whites = Array.from({ length: area }, (_, square) => square).filter((at) => colourOf(settings, at));
    expect(whites).toContain(start);
    expect(neighboursOf(settings, start).filter((square) => whites.includes(square))).toEqual([]);
    expect([corner.path[0], corner.outcome]).toEqual([0, 'tour']);
    return [[], [], [area, Math.ceil(area / 2), knight, whites.length], []];
  },
  elsewhere: ([, { settings, frame }, , plain], beats) => {
    const candidates = candidatesAfter(settings.puzzle, frame.path);
    const rows = [...candidates.keys()];
    const fewest = laneOf(SLOT_SEARCH, settingsOf(readRace(beats[3].run).state, 'right'), Infinity).frame;
    expect([plain.settings.rule, plain.frame.outcome, fewest.outcome]).toEqual(['plain', 'solved', 'solved']);
    return [
      [],
      [],
      [frame.slot, rows[0], rows.at(-1)].flatMap((row) => [row + 1, candidates.get(row).length]),
      [],
      [plain.settings.puzzle.n, plain.frame.placements, fewest.placements],
    ];
  },
};

const numbersIn = (sentence) =>
  [
    ...sentence.matchAll(
      new RegExp(`${ESTIMATE.source}|${/\(\d+,\d+\)|\d+×\d+|\d+(?:,\d{3})*/.source}`, 'g'),
    ),
  ].map(([number, estimate]) => estimate ?? number);

/** For options that hold a number each: whether it is the true one. */
const equalTo = (truth, options) => options.map((option) => String(numbersIn(option)) === grouped(truth));

/** For each vote, whether each option is right. */
const VOTES = {
  'dead-end': ([stuck, back]) => [
    back.outcome !== null,
    back.path.length <= 1,
    String(back.path) === String(stuck.path.slice(0, -1)),
  ],
  code: ([, called], options) => equalTo(called.frames[0].k, options),
  return: ([, resumed], options) => equalTo(resumed.top.k, options),
  stack: ([stuck, , , pushed], options) => {
    expect(numbersIn(options[2])).toEqual([String(stuck.path.length)]);
    return equalTo(pushed.backtracks, options);
  },
  tree: ([, end], options) => equalTo(end.placements, options),
  explosion: ([, end], options) =>
    options.map((option) => Math.abs(Math.log10(Number(option.replaceAll(',', '')) / end.placements)) < 0.1),
  'fatal-move': ([{ settings, path }], options) =>
    equalTo(finish(prospectOf(settings, [...path])).fatal.level + 1, options),
  whole: ([, { settings }], options) => {
    const { worst, percent } = wholeOf(settings);
    return equalTo(
      [1, 2].find((count) => percent(...worst.slice(0, count)) >= 98),
      options,
    );
  },
  race: (_, options) => equalTo(costOf(8, 'warnsdorff').placements, options),
  ordering: ([plain, sorted]) => {
    const [before, after] = [plain, sorted].map(({ settings }) => wholeSearchOf(settings).placements);
    return [after < before, after === before, after > before];
  },
  pruning: ([asked], options) => {
    expect(numbersIn(options[2])).toEqual([String(areaOf(asked.settings) - asked.path.length)]);
    return equalTo(reachableFrom(asked).length, options);
  },
  chart: () => {
    const below = CHART_SIDES.map(
      (side) => costOf(side, 'warnsdorff').placements < costOf(side, 'dfs').placements,
    );
    return [!below.includes(true), below.includes(true) && below.includes(false), !below.includes(false)];
  },
  stumble: () => {
    const { length } = stumblingStarts();
    return [length === 0, length > 0 && length < 64, length === 64];
  },
  elsewhere: ([{ frame }], options) => equalTo(frame.slot + 1, options),
  'no-tour': (_, __, beats) => {
    const found = ['left', 'right'].map((side) => laneIn(beats[1].run, side).outcome === 'tour');
    return [...found, !found.includes(true)];
  },
};

describe('the scenes', () => {
  test.each(SCENE_NAMES)('every number in “%s” is the engine’s, in both languages', (name) => {
    const { beats } = SCENES[name];
    expect([2, 3, 4]).toContain(beats.length);
    const read = ({ picture, run }) => (picture === 'queens' ? readRace : readComparison)(run);
    expect(beats.flatMap((beat) => read(beat).refusals)).toEqual([]);
    const expected = NUMBERS[name](beats.map(shownBy), beats).map((numbers) =>
      numbers.map((number) => (typeof number === 'number' ? grouped(number) : number)),
    );
    for (const { question, lines } of Object.values(sceneText).map((text) => text[name])) {
      expect(lines).toHaveLength(beats.length);
      expect([question, ...lines].map(numbersIn)).toEqual(expected);
    }
  });

  test.each(Object.keys(VOTES))('the vote in “%s” marks its one right option', (name) => {
    const { beats, rightOption } = SCENES[name];
    const [en, zh] = [sceneText.en[name].options, sceneText.zh[name].options];
    expect(zh.map(numbersIn)).toEqual(en.map(numbersIn));
    expect(VOTES[name](beats.map(shownBy), en, beats)).toEqual(en.map((_, i) => i === rightOption));
  });

  test('every call to vote or guess has options, and all options are checked above', () => {
    for (const name of SCENE_NAMES) {
      const isVote = name in VOTES;
      expect(SCENES[name].rightOption !== undefined, name).toBe(isVote);
      for (const { question, lines, options } of Object.values(sceneText).map((text) => text[name])) {
        expect(options !== undefined, name).toBe(isVote);
        if (!isVote) expect(question + lines[0]).not.toMatch(/vote|guess|猜|表决/i);
      }
    }
  });
});

describe('a lesson plan', () => {
  const cuesOf = (plan) => plan.flatMap((scene) => SCENES[scene].beats.map((_, beat) => ({ scene, beat })));

  test('the standard one fills 50 minutes, and neither it nor the full one uses what it has not taught', () => {
    expect([STANDARD_PLAN, SHORT_PLAN].map(minutesOf)).toEqual([50, 15]);
    expect(SHORT_PLAN.flatMap((scene) => unmetNeeds(SHORT_PLAN, scene))).toEqual([]);
    expect(STANDARD_PLAN).toEqual(expect.arrayContaining(['code', 'stack', 'tree', 'exits', 'pruning']));
    for (const plan of [STANDARD_PLAN, SCENE_NAMES])
      expect(plan.flatMap((scene) => unmetNeeds(plan, scene))).toEqual([]);
    expect(withAllScenes(STANDARD_PLAN)).toEqual(SCENE_NAMES);
  });

  test('sets the order, the clock and the warnings', () => {
    const plan = ['race', 'exits', 'puzzle'];
    const cues = cuesOf(plan);
    expect(cues.map((cue) => cueAfter(plan, cue, 1))).toEqual([...cues.slice(1), undefined]);
    expect(cues.map((cue) => cueAfter(plan, cue, -1))).toEqual([undefined, ...cues.slice(0, -1)]);
    expect(plan.map((scene) => minuteOf(plan, scene))).toEqual([0, 2, 6]);
    expect(plan.map((scene) => unmetNeeds(plan, scene))).toEqual([['dead-end', 'exits'], ['plain'], []]);
    expect(withAllScenes(plan).filter((scene) => plan.includes(scene))).toEqual(plan);
  });

  test('a scene outside it leads back into it', () => {
    const plan = ['puzzle', 'colours'];
    expect(cueAfter(plan, { scene: 'race', beat: 0 }, 1)).toEqual({ scene: 'race', beat: 1 });
    expect(cueAfter(plan, { scene: 'race', beat: 2 }, 1)).toEqual({ scene: 'colours', beat: 0 });
    expect(cueAfter(plan, { scene: 'race', beat: 0 }, -1)).toEqual({ scene: 'puzzle', beat: 3 });
  });

  test('every cue has an address, with any plan or none', () => {
    for (const plan of [null, ['colours', 'code'], STANDARD_PLAN]) {
      for (const cue of [null, ...cuesOf(SCENE_NAMES)]) {
        const query = writeLesson(plan, cue);
        expect(readCue(query)).toEqual({ state: { cue }, refusals: [] });
        expect(readPlan(query)).toEqual({ plan, faults: null });
      }
    }
  });

  test('a saved link keeps its scenes: add to these names, and never change one', () => {
    const names =
      'elsewhere,lab,sort,colours,no-tour,stumble,chart,pruning,ordering,race,your-turn,exits,fatal-move,explosion,tree,stack,return,code,dead-end,plain,puzzle';
    expect(readPlan(`plan=${names}`)).toEqual({ plan: names.split(','), faults: null });
  });

  test.each([
    [
      'plan=race,constructor,tree',
      ['race', 'tree'],
      { unknown: ['constructor'], repeated: [], empty: false },
    ],
    ['plan=race,tree,race,race', ['race', 'tree'], { unknown: [], repeated: ['race'], empty: false }],
    ['plan=', null, { unknown: [], repeated: [], empty: true }],
    ['plan=,x,', null, { unknown: ['x'], repeated: [], empty: true }],
    ['plan=Race，+tree,&plan=code.', ['race', 'tree', 'code'], null],
  ])('%s keeps what it can', (query, plan, faults) => {
    expect(readPlan(query)).toEqual({ plan, faults });
  });

  test.each([
    ['scene=race&beat=9', { scene: 'race', beat: 0 }, 'beat'],
    ['scene=constructor&beat=2', null, 'scene'],
  ])('%s opens what it can', (query, cue, field) => {
    expect(readCue(query)).toMatchObject({ state: { cue }, refusals: [{ field }] });
  });
});

describe('a worksheet', () => {
  const answersOf = (seed) => worksheetFor(seed).flatMap((page) => page.map(({ answer }) => answer));

  test('keeps its answers, since its seed is printed on paper', () => {
    const digest = createHash('sha1').update(JSON.stringify([1, 2026, 2 ** 32 - 1].map(answersOf)));
    expect(digest.digest('hex')).toBe('24dac113636733381ff8ea1db0dcc79497c08206');
  });

  test('differs from seed to seed, and its two last questions have different answers', () => {
    const sheets = Array.from({ length: 30 }, (_, seed) => answersOf(seed));
    expect(new Set(sheets.map(String)).size).toBe(30);
    for (const answers of sheets) expect(answers.at(-1)).not.toBe(answers.at(-2));
  });

  test('any text is a seed of its own, and a number is the same however it is written', () => {
    const seedOf = (text) => readHandout(`seed=${text}`).state.seed;
    const seeds = ['1', '2026010112345', '2026010112346', 'alice', '张三', '-4'].map(seedOf);
    expect(new Set(seeds.map((seed) => JSON.stringify(worksheetFor(seed)))).size).toBe(6);
    expect(['02026', '2,026', '２０２６', '4294967295'].map(seedOf)).toEqual([2026, 2026, 2026, 2 ** 32 - 1]);
    expect(readHandout('seed=+alice&part=key')).toMatchObject({
      state: { seed: 'alice', part: 'key' },
      refusals: [],
    });
  });
});
