import { counted, dictionary, grouped } from '../../../base/index.ts';
import type { NextStep, PuzzleOutcome, SlotRule } from '../../../engine/index.ts';
import type { PuzzleTerms } from './terms.ts';

type Step<Kind> = Extract<NextStep, { kind: Kind }>;

const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** How a puzzle's lane names its search, and tells each step. */
export const puzzleLaneText = dictionary(
  {
    rule: { plain: 'Plain DFS', fewest: 'Fewest candidates' } satisfies Record<SlotRule, string>,
    motto: (rule: SlotRule, { slotNoun }: PuzzleTerms) =>
      rule === 'plain' ? `first empty ${slotNoun}` : `hardest ${slotNoun} first`,
    hints: { placements: 'Times a value was put down', backtracks: 'Times a value was removed again' },
    badge: { solved: 'Solved', exhausted: 'No solution', limit: 'Limit reached' } satisfies Record<
      PuzzleOutcome,
      string
    >,
    embedTitle: 'A search for queens or a Sudoku, step by step',
    none: 'none',
    count: 'how many candidates',
    place: (step: Step<'place'>, rule: SlotRule, terms: PuzzleTerms) => {
      const slot = terms.slot(step.slot);
      const next = `Next, ${terms.place(step)}`;
      if (step.isRetry) return `Back in ${slot}. ${next}: it is the next candidate.`;
      const fewest = step.ties > 0 ? 'is the first with the fewest' : 'has the fewest';
      const why =
        rule === 'plain' ? `is the first empty ${terms.slotNoun}` : `${fewest} candidates (${step.count})`;
      return `${capital(slot)} ${why}. ${next}.`;
    },
    lift: ({ slot, isSpent, removed }: Step<'lift'>, terms: PuzzleTerms) =>
      `${isSpent ? `Every candidate of ${terms.slot(slot)} has been tried` : `Dead end: ${terms.slot(slot)} has no candidate`}, so backtrack: ${terms.remove(removed)}.`,
    solved: (backtracks: number, { solved }: PuzzleTerms) =>
      `${solved}, ${backtracks ? `after ${counted(backtracks, 'backtrack')}` : 'without a single backtrack'}.`,
    exhausted: 'Every candidate has been tried, which proves that there is no solution.',
    noCandidate: (slot: string) =>
      `${capital(slot)} has no candidate from the start, which proves that there is no solution.`,
    conflicting: 'The givens conflict, so there is no solution.',
    complete: 'Nothing is left to fill, and no rule is broken.',
    placed: (list: string) => `So far: ${list}.`,
    tree: {
      root: 'start',
      node: (number: number, name: string) => (number ? `Level ${number}: ${name}` : 'The start'),
      folded: (levels: number, size: number) =>
        counted(levels, 'more level') + (size ? `, ${grouped(size)} wasted` : ''),
    },
  },
  {
    rule: { plain: '朴素深搜', fewest: '候选最少优先' },
    motto: (rule, { slotNoun }) => (rule === 'plain' ? `先填第一个空${slotNoun}` : `先填最难的一${slotNoun}`),
    hints: { placements: '放上皇后或填入数字的次数', backtracks: '把它们撤回的次数' },
    badge: { solved: '已解出', exhausted: '无解', limit: '达到上限' },
    embedTitle: '逐步演示皇后问题或数独的搜索',
    none: '没有候选',
    count: '候选个数',
    place: (step, rule, terms) => {
      const slot = terms.slot(step.slot);
      if (step.isRetry)
        return `已退回${slot.startsWith('(') ? ' ' : ''}${slot}。下一步换下一个候选：${terms.place(step)}。`;
      const tie = step.ties > 0 ? `，在并列的 ${step.ties + 1} ${terms.slotNoun}里排在最前` : '';
      const why = rule === 'plain' ? `是第一个空${terms.slotNoun}` : `的候选最少（${step.count} 个）${tie}`;
      return `${slot}${why}。下一步${terms.place(step)}。`;
    },
    lift: ({ slot, isSpent, removed }, terms) =>
      `${isSpent ? `${terms.slot(slot)}的候选都试过了` : `死路：${terms.slot(slot)}没有候选`}，所以要回溯：${terms.remove(removed)}。`,
    solved: (backtracks, { solved }) =>
      `${solved}，${backtracks ? `共回溯 ${grouped(backtracks)} 次` : '一次也没有回溯'}。`,
    exhausted: '所有候选都试过了，这就证明此题无解。',
    noCandidate: (slot) => `${slot}一开始就没有候选，这就证明此题无解。`,
    conflicting: '已知数互相冲突，所以无解。',
    complete: '没有要填的位置，也没有违反规则。',
    placed: (list) => `目前已有：${list}。`,
    tree: {
      root: '开始',
      node: (number, name) => (number ? `第 ${number} 层：${name}` : '开始'),
      folded: (levels, size) => `另有 ${levels} 层${size ? `，白费 ${grouped(size)} 次` : ''}`,
    },
  },
);
