import { dictionary } from '../../../base/index.ts';
import type { CallKind, Slip } from './questions.ts';
import type { DownEvent } from './run.ts';

/** `n` is the running call's, and `other` that of the call which it makes, or which has just ended. */
interface Facts {
  readonly n: number;
  readonly other: number | null;
  readonly printed: string | undefined;
}

interface DownText {
  sentence: Record<DownEvent, (facts: Facts) => string>;
  output: string;
  title: Record<CallKind, string>;
  predict: (n: number) => string;
  slip: Record<Slip, string>;
  rule: string;
  complete: (n: number, output: string) => string;
  prints: (output: string) => string;
  printsNothing: string;
  endless: (values: string) => string;
  stepIt: string;
}

export const downText = dictionary<DownText>(
  {
    sentence: {
      enter: ({ n }) => `down(${n}) begins. It gets a frame, with an n of its own.`,
      goOn: ({ n }) => `n is ${n}, so this call goes on.`,
      stop: ({ n }) => `n is ${n}, so this call returns at once.`,
      print: ({ printed }) => `It prints ${printed}.`,
      call: ({ n, other }) => `down(${n}) calls down(${other}), and waits on this line.`,
      resume: ({ n, other }) =>
        `The frame of down(${other}) is popped. down(${n}) goes on, and its n is still ${n}.`,
      end: ({ n }) => `down(${n}) has no more lines, so it returns.`,
      endless: () => 'No call ever returns. The frames pile up until the stack overflows.',
    },
    output: 'Output',
    title: { predict: 'Predict the call', complete: 'Complete the function' },
    predict: (n) => `What does down(${n}) print?`,
    slip: {
      noWaiting: 'A caller waits. Its next line runs only after the call has returned.',
      sharedN: 'Each call has its own n, and no other call can change it.',
      noResuming: 'A return ends only one call. Its caller then goes on with the next line.',
      lastCallPrints: 'The last call returns on its first line, before it can print.',
    },
    rule: 'The waiting calls go on, the latest first, each with its own n.',
    complete: (n, output) => `Choose the missing line, so that down(${n}) prints ${output}.`,
    prints: (output) => `With this line it prints ${output}.`,
    printsNothing: 'With this line the first call returns at once, and prints nothing.',
    endless: (values) => `With this line n is ${values} … and never passes the test, so the calls never end.`,
    stepIt: 'Press › to watch.',
  },
  {
    sentence: {
      enter: ({ n }) => `down(${n}) 开始执行。它得到一个栈帧，里面是它自己的 n。`,
      goOn: ({ n }) => `n 是 ${n}，继续往下执行。`,
      stop: ({ n }) => `n 是 ${n}，本次调用立刻返回。`,
      print: ({ printed }) => `输出 ${printed}。`,
      call: ({ n, other }) => `down(${n}) 调用 down(${other})，自己停在这一行等待。`,
      resume: ({ n, other }) => `down(${other}) 的栈帧出栈。down(${n}) 继续执行，它的 n 仍然是 ${n}。`,
      end: ({ n }) => `down(${n}) 执行完了，返回。`,
      endless: () => '没有一次调用能返回。栈帧越叠越高，直到栈溢出。',
    },
    output: '输出',
    title: { predict: '预测输出', complete: '补全函数' },
    predict: (n) => `down(${n}) 输出什么？`,
    slip: {
      noWaiting: '调用者要等待：被调用的函数返回之后，它才执行下一行。',
      sharedN: '每次调用都有自己的 n，别的调用改不了它。',
      noResuming: '返回只结束一次调用，调用者还要接着执行下一行。',
      lastCallPrints: '最后一次调用在第一行就返回了，来不及输出。',
    },
    rule: '等待中的调用从最近的一个起依次继续，各用各的 n。',
    complete: (n, output) => `选出缺少的一行，使 down(${n}) 输出 ${output}。`,
    prints: (output) => `填这一行，输出的是 ${output}。`,
    printsNothing: '填这一行，第一次调用就立刻返回，什么也不输出。',
    endless: (values) => `填这一行，n 依次是 ${values}……始终不满足返回的条件，调用永远不会结束。`,
    stepIt: '按 › 看执行过程。',
  },
);
