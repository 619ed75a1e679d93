// Two questions on a `down` made from a seed: what does a call print, and which line makes it print this?

import { Draws } from '../../exercises/draws.ts';
import { call, print, stop, type Statement } from './program.ts';
import { runDown, type DownRun } from './run.ts';

export const CALL_KINDS = ['predict', 'complete'] as const;
export type CallKind = (typeof CALL_KINDS)[number];

/** What a reader may believe of a call, wrongly. */
export type Slip = 'noWaiting' | 'sharedN' | 'noResuming' | 'lastCallPrints';

interface Call {
  readonly body: readonly Statement[];
  readonly n: number;
  readonly output: string;
}

export interface PredictQuestion extends Call {
  /** Each output, with the slip that leads to it. The right one has none. */
  readonly choices: readonly { readonly output: string; readonly slip: Slip | null }[];
}

export interface CompleteQuestion extends Call {
  /** The place in `body` that is hidden. */
  readonly blank: number;
  readonly choices: readonly Statement[];
}

const printed = (body: readonly Statement[], n: number): string => runDown(body, n).output ?? '';

/** Neighbouring seeds differ in where the prints stand. Each prints after its call, which is the hard part. */
function callFor(seed: number, draws: Draws): Call & { last: number; stride: number } {
  const [last, stride] = [draws.between(0, 1), draws.oneOf([1, 1, 2])];
  const isTwice = seed % 2 === 0;
  const body = [stop(last), ...(isTwice ? [print()] : []), call(-stride), print()];
  // At most 4 above the last call, so that no choice of line that ends needs a tall stack.
  const n = last + (stride === 2 ? 4 : draws.between(3, 4) - Number(isTwice));
  return { body, n, output: printed(body, n), last, stride };
}

const shuffled = <Item>(items: readonly Item[], draws: Draws): Item[] =>
  items
    .map((item) => ({ item, key: draws.between(0, 999) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

export function predictQuestion(seed: number): PredictQuestion {
  const draws = new Draws(seed);
  const { body, n, output, last, stride } = callFor(seed, draws);
  const at = body.findIndex(({ kind }) => kind === 'call');
  const [before, after] = [body.slice(0, at), body.slice(at + 1)];
  const onTheWayDown = printed([...before, body[at]], n);
  const slips: Record<Slip, string> = {
    noWaiting: printed([...before, ...after, body[at]], n),
    sharedN: `${onTheWayDown}${` ${last}`.repeat((n - last) / stride)}`.trim(),
    noResuming: onTheWayDown,
    lastCallPrints: printed([stop(last, '<'), ...body.slice(1)], n),
  };
  const wrong = Object.entries(slips).map(([slip, text]) => ({ output: text, slip: slip as Slip }));
  const offered = wrong.filter((choice) => choice.output !== '').slice(0, 3);
  return { body, n, output, choices: shuffled([{ output, slip: null }, ...offered], draws) };
}

export function completeQuestion(seed: number): CompleteQuestion {
  const draws = new Draws(seed);
  const { body, n, output, last, stride } = callFor(seed, draws);
  const hidesCall = draws.between(0, 1) === 0;
  const choices = hidesCall
    ? [call(-1), call(-2), call(0), call(1)]
    : [stop(last), stop(last + stride), stop(last, '>'), stop(last, '<')];
  const blank = hidesCall ? body.findIndex(({ kind }) => kind === 'call') : 0;
  return { body, n, output, blank, choices: shuffled(choices, draws) };
}

/** The function with this line in its blank. Any line that makes it print `output` is right. */
export const runWith = ({ body, blank, n }: CompleteQuestion, choice: Statement): DownRun =>
  runDown(
    body.map((statement, i) => (i === blank ? choice : statement)),
    n,
  );
