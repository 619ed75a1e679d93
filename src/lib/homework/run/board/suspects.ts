// Finds the line of a program that has a certain job, such as testing for the edge, by how such lines are written.
//
// It only points, and only once a fault of that job has been shown. Of several such lines, it takes the one nearest to
// the line that marks a square.

import type { Sign } from '../../trace/misstep.ts';
import type { Message } from '../program.ts';

const COMPARISONS = /(?<![<>-])[<>]=?(?![<>])/g;

const JOBS = {
  'edge-test': (line: string): boolean =>
    !/^\s*(?:#|for\b)/.test(line) &&
    (line.match(COMPARISONS) ?? []).length >= 2 &&
    /&&|\|\||\b(?:and|or)\b/.test(line),
  'goal-test': (line: string): boolean =>
    /\b(?:if|while)\b.*(?:[=!<>]=|[<>])\s*\(?\s*(?:[\w.]+\s*\*\*?\s*[\w.]+|[1-9]\d+\b)/.test(line) &&
    (line.match(COMPARISONS) ?? []).length <= 2,
  'move-loop': (line: string): boolean =>
    /\bfor\b.*(?:<\s*[4-7]\b|=\s*1\s*;\s*\w+\s*<\s*8\b|range\((?:\w+,\s*)?[4-7]\)|range\(1,\s*8\))/.test(
      line,
    ),
  'limit-test': (line: string): boolean =>
    /\b(?:if|while)\b.*(?:[<>]=?|==)\s*(?:\d{3}|\w*(?:lim|cap|budget))/i.test(line),
  /** `board[x][y] == 0;` does nothing. */
  'only-compares': (line: string): boolean => /^\s*[\w.]+(?:\[[^\]]*\])+\s*==\s*-?\w+\s*;?\s*$/.test(line),
};

const JOB_OF: Partial<Record<Sign, keyof typeof JOBS>> = {
  'off-board': 'edge-test',
  wrapped: 'edge-test',
  swapped: 'edge-test',
  'edge-unused': 'edge-test',
  'stopped-short': 'goal-test',
  'last-skipped': 'goal-test',
  'depth-limit': 'goal-test',
  'cut-short': 'limit-test',
  'move-unused': 'move-loop',
  'not-cleared': 'only-compares',
};

export function suspectFor(sign: Sign, source: string, markLine: number): Message | null {
  const kind = JOB_OF[sign];
  if (!kind) return null;
  const [line] = source
    .split(/\r\n?|\n/)
    .flatMap((text, i) => (JOBS[kind](text.replace(/\/\/.*|\s#.*/, '')) ? [i + 1] : []))
    .sort((a, b) => Math.abs(a - markLine) - Math.abs(b - markLine));
  return line ? { kind, line, details: [] } : null;
}

/** A test for the last square of some other board, as `step == 64` is on 5x5. */
export function fixedGoalIn(source: string, area: number): Message | null {
  const goals = source
    .split(/\r\n?|\n/)
    .flatMap((text, i) => (JOBS['goal-test'](text) ? [{ text, line: i + 1 }] : []));
  const number = goals.length === 1 && /(?:[=>]=|>)\s*([1-9]\d+)\s*[):]/.exec(goals[0].text)?.[1];
  return number && Number(number) > area + 1
    ? { kind: 'fixed-goal', line: goals[0].line, details: [number, String(area)] }
    : null;
}
