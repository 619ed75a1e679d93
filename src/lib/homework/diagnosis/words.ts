// The diagnoses of this folder, in words. Each claims only what was proved.

import type { Counters, NamedStrategy } from '../../engine/index.ts';
import {
  closeUp,
  counted,
  dictionary,
  grouped,
  squareName,
  wordAmount,
  type Language,
} from '../../base/index.ts';
import type { Method } from './choices.ts';
import type { PathComparison, Turn } from './difference.ts';
import type { Match, Origin } from './origin.ts';

const diagnosisText = dictionary(
  {
    strategies: {
      dfs: 'plain DFS',
      warnsdorff: '“fewest exits first”',
      greedy: '“fewest exits first” without backtracking',
      reverse: '“most exits first”',
      static: 'the static rule (fewest exits on the empty board)',
    } satisfies Record<NamedStrategy, string>,
    method: (strategy: string, orders: readonly string[]): string =>
      orders.length > 0 ? `${strategy} in order ${orders.join(' or ')}` : strategy,
    counters: ({ placements, backtracks, checks }: Counters): string =>
      `${counted(placements, 'placement')}, ${counted(backtracks, 'backtrack')} and ${counted(checks, 'check')}`,
    placements: (amount: string): string => `${amount} placements`,
    produced: (method: string, closed: boolean): string =>
      `This tour is what ${method} produces${closed ? ' when it looks for a closed tour' : ''}.`,
    counts: (counters: string): string => ` If that is your search, it should count ${counters}.`,
    others: (count: number, orders: readonly string[]): string =>
      count > orders.length
        ? ` ${grouped(count)} other orders give it too, such as ${orders.join(', ')}.`
        : ` ${count === 1 ? 'The order' : 'The orders'} ${orders.join(', ')} ${count === 1 ? 'gives' : 'give'} it too.`,
    none: 'Plain DFS, “fewest exits first” and the static rule do not produce this tour in any of the 40,320 orders. It is still correct: your program may break ties in another way.',
    undetermined:
      'We are not sure which search produces this tour. Every order can be tried only on boards up to 30×30.',
    same: (method: string): string => `Every move agrees with ${method}.`,
    sameSoFar: (method: string): string => `Every move is the one that ${method} tries first.`,
    turn: ({ move, to }: Turn): string => `${squareName(to)} (direction ${move})`,
    differs: (number: string, from: string, taken: string, method: string, expected: string): string =>
      `Move ${number} is the first to differ: from ${from} you go to ${taken}, and ${method} goes to ${expected}.`,
    detours: (number: string, from: string, taken: string, method: string, expected: string): string =>
      `At move ${number} you go from ${from} to ${taken}, and ${method} first tries ${expected}. It gave no tour here to compare with, and may take that move back.`,
    degrees: (values: string): string => `There s = [${values}].`,
    hints: {
      tie: 'The two have the same s, so your program may only break ties differently.',
      'empty-board':
        'Your moves here fit s counted on the empty board. Count only the squares that are still free.',
    },
  },
  {
    strategies: {
      dfs: '朴素深搜',
      warnsdorff: '出口少的先走',
      greedy: '出口少的先走（不回溯）',
      reverse: '出口多的先走',
      static: '静态规则（按空棋盘的出口数排序）',
    },
    method: (strategy, orders) => `“${strategy}${orders.length > 0 ? `，顺序 ${orders.join(' 或 ')}` : ''}”`,
    counters: ({ placements, backtracks, checks }) =>
      `落子 ${grouped(placements)} 次、回溯 ${grouped(backtracks)} 次、判断 ${grouped(checks)} 次`,
    placements: (amount) => closeUp(`落子 ${amount} 次`),
    produced: (method, closed) => `${closed ? '寻找闭合巡游时，' : ''}${method}得到的正是这条巡游。`,
    counts: (counters) => `如果你用的是这种搜索，计数应为${counters}。`,
    others: (count, orders) =>
      count > orders.length
        ? `另有 ${grouped(count)} 种顺序也能得到这条巡游，例如 ${orders.join('、')}。`
        : `顺序 ${orders.join('、')} 也能得到这条巡游。`,
    none: '在全部 40,320 种顺序下，朴素深搜、“出口少的先走”和静态规则得到的都不是这条巡游。它仍然是正确的，可能只是并列规则不同。',
    undetermined: '无法确定这条巡游出自哪种搜索。只有不超过 30×30 的棋盘才能把所有顺序都试遍。',
    same: (method) => `每一步都与${method}一致。`,
    sameSoFar: (method) => `每一步都是${method}最先试探的走法。`,
    turn: ({ move, to }) => `${squareName(to)}（走法 ${move}）`,
    differs: (number, from, taken, method, expected) =>
      `从第 ${number} 格起出现不同：你从 ${from} 走到 ${taken}，而${method}走到 ${expected}。`,
    detours: (number, from, taken, method, expected) =>
      `走第 ${number} 格时，你从 ${from} 走到 ${taken}，而${method}先试 ${expected}。这次搜索没有得到可供比较的巡游，它的这次落子以后也可能被撤销。`,
    degrees: (values) => `此时出口数 s = [${values}]。`,
    hints: {
      tie: '两者的出口数相同，你的程序可能只是并列规则不同。',
      'empty-board': '这几步像是按空棋盘计算出口数的结果。出口数只应计入还没走过的格子。',
    },
  },
);

export function wordMethod(strategy: NamedStrategy, orders: readonly string[], language: Language): string {
  const text = diagnosisText[language];
  return text.method(text.strategies[strategy], orders);
}

function wordMatch(
  { strategy, orders: [order, ...others], count, closed, cost }: Match,
  language: Language,
): string {
  const text = diagnosisText[language];
  const counters =
    cost && ('log10' in cost ? text.placements(wordAmount(cost, language)) : text.counters(cost));
  return (
    text.produced(wordMethod(strategy, [order], language), closed) +
    (counters ? text.counts(counters) : '') +
    (count > 1 ? text.others(count - 1, others.slice(0, MOST_OTHERS_NAMED)) : '')
  );
}

const MOST_OTHERS_NAMED = 5;

export const wordOrigin = ({ verdict, matches }: Origin, language: Language): string[] =>
  verdict === 'produced'
    ? matches.map((match) => wordMatch(match, language))
    : [diagnosisText[language][verdict]];

export function wordComparison(
  { basis, difference }: PathComparison,
  method: Method,
  language: Language,
): string[] {
  const text = diagnosisText[language];
  const name = wordMethod(method.strategy, [method.order], language);
  if (!difference) return [basis === 'result' ? text.same(name) : text.sameSoFar(name)];
  const { number, from, taken, expected, degrees, hint } = difference;
  const word = basis === 'result' ? text.differs : text.detours;
  return [
    word(grouped(number), squareName(from), text.turn(taken), name, text.turn(expected)),
    text.degrees(degrees.map((degree) => degree ?? '–').join(', ')),
    ...(hint ? [text.hints[hint]] : []),
  ];
}
