import { dictionary } from '../../base/index.ts';
import type { LineEvent } from './run.ts';

/** What a sentence may name. `here` and `target` are squares; `yes` and `no` are true and false in the code. */
interface LineFacts {
  readonly here: string;
  readonly target: string;
  readonly number: number;
  readonly squares: number;
  readonly k: number | null;
  readonly yes: string;
  readonly no: string;
  /** What the call that has just ended returned. */
  readonly answer: string;
}

type Sentences = Record<LineEvent, (facts: LineFacts) => string>;

const en: Sentences = {
  enter: ({ here, number }) =>
    number === 1
      ? `The program calls visit for ${here}. The call gets a frame to hold its variables.`
      : `A new call begins, for ${here}. Its frame is pushed, with variables of its own.`,
  place: ({ here, number }) => `A placement: ${here} gets the number ${number}.`,
  unfilled: ({ number, squares }) => `Is the board full? No: this is square ${number} of ${squares}.`,
  filled: ({ number, squares }) => `Is the board full? Yes: this is square ${number} of ${squares}.`,
  succeed: ({ yes }) => `The tour is complete, so this call returns ${yes}.`,
  loop: ({ here, k }) =>
    k === 1 ? `The loop for ${here} begins: k is 1.` : `The loop for ${here} goes on: k is ${k}.`,
  loopEnds: ({ here }) => `The loop ends. None of the 8 moves from ${here} leads to a tour.`,
  aim: ({ here, target, k }) => `Move ${k} from ${here} would land on ${target}.`,
  off: ({ target }) => `Is ${target} free? No: it is off the board. On to the next move.`,
  visited: ({ target }) => `Is ${target} free? No: the knight has been there. On to the next move.`,
  free: ({ target }) => `Is ${target} free? Yes.`,
  call: ({ target, k }) => `It calls visit for ${target}, and waits on this line. Its own k stays ${k}.`,
  resume: ({ here, k, answer }) =>
    `That frame is popped. The call for ${here} goes on: found is ${answer}, and its k is still ${k}.`,
  found: ({ target }) => `Was a tour found through ${target}? Yes.`,
  notFound: ({ target }) => `Was a tour found through ${target}? No, so the loop goes on.`,
  passOn: ({ number, yes }) =>
    number === 1
      ? `The first call returns ${yes}. The tour is in the array.`
      : `This call returns ${yes} too, and undoes nothing.`,
  undo: ({ here }) => `A backtrack: ${here} gets its 0 back.`,
  fail: ({ here, number, no }) =>
    number === 1
      ? `The first call returns ${no}: there is no tour from ${here}.`
      : `The call for ${here} returns ${no} to the call below it.`,
};

const zh: Sentences = {
  enter: ({ here, number }) =>
    number === 1
      ? `程序对 ${here} 调用 visit。这次调用得到一个栈帧，用来存放它的变量。`
      : `对 ${here} 的调用开始。新栈帧入栈，里面是它自己的一套变量。`,
  place: ({ here, number }) => `落子：在 ${here} 记下 ${number}。`,
  unfilled: ({ number, squares }) => `棋盘走满了吗？没有：共 ${squares} 格，这是第 ${number} 格。`,
  filled: ({ number }) => `棋盘走满了吗？满了：这已是第 ${number} 格。`,
  succeed: ({ yes }) => `巡游完成，本次调用返回 ${yes}。`,
  loop: ({ here, k }) => (k === 1 ? `${here} 的循环开始，k 为 1。` : `${here} 的循环继续，k 变为 ${k}。`),
  loopEnds: ({ here }) => `循环结束：从 ${here} 出发的 8 种走法都不能完成巡游。`,
  aim: ({ here, target, k }) => `从 ${here} 按走法 ${k} 跳，落点是 ${target}。`,
  off: ({ target }) => `${target} 能走吗？不能，它在棋盘之外，换下一种走法。`,
  visited: ({ target }) => `${target} 能走吗？不能，这一格已经走过，换下一种走法。`,
  free: ({ target }) => `${target} 能走吗？能，它是空格。`,
  call: ({ target, k }) => `对 ${target} 调用 visit。本次调用停在这一行等待，它的 k 保持为 ${k}。`,
  resume: ({ here, k, answer }) =>
    `栈顶的栈帧出栈，${here} 的调用继续执行：found 为 ${answer}，k 仍然是 ${k}。`,
  found: ({ target }) => `经过 ${target} 找到巡游了吗？找到了。`,
  notFound: ({ target }) => `经过 ${target} 找到巡游了吗？没有，继续循环。`,
  passOn: ({ number, yes }) =>
    number === 1 ? `最初的调用返回 ${yes}，巡游就保存在数组里。` : `本次调用也返回 ${yes}，不撤销落子。`,
  undo: ({ here }) => `回溯：把 ${here} 重新记为 0。`,
  fail: ({ here, number, no }) =>
    number === 1
      ? `最初的调用返回 ${no}：从 ${here} 出发无解。`
      : `${here} 的调用结束，把 ${no} 返回给下面一层。`,
};

export const recursionText = dictionary(
  {
    sentence: en,
    code: (name: string) => `The function ${name}`,
    stack: 'Stack',
    returns: 'returns',
    nextCall: 'Next call',
    nextReturn: 'Next return',
    download: (file: string) => `Download ${file}`,
  },
  {
    sentence: zh,
    code: (name) => `函数 ${name}`,
    stack: '栈',
    returns: '返回值',
    nextCall: '下一次调用',
    nextReturn: '下一次返回',
    download: (file) => `下载 ${file}`,
  },
);
