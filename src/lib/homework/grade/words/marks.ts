// The mark of one case, in words.

import { counted, dictionary } from '../../../base/index.ts';
import type { Crash } from '../crash.ts';

export const markText = dictionary(
  {
    // Padded to one width.
    statuses: { pass: 'Pass   ', wrong: 'Wrong  ', unclear: 'Unclear', timeout: 'Timeout', crash: 'Crash  ' },
    name: (board: string, start: string): string => `${board} from ${start}`,
    labels: {
      input: 'Input:',
      expected: 'Expected:',
      output: 'Its output ended with:',
      diagnosis: 'Diagnosis:',
    },
    nothing: '(nothing)',
    total: (passed: number, cases: number): string => `${passed} of ${counted(cases, 'case')} passed.`,
    tooLong: (seconds: number): string => `It was stopped after ${counted(seconds, 'second')}.`,
    tooMuch: 'It was stopped for printing more than 8 MB.',
    cut: 'The tracing line stopped it before it could answer. Take the line out to have this case marked.',
    wouldEnd:
      'A correct search is quick here. Look for a move that is tried again and again, a search that goes on after its first tour, or a loop that asks for more input.',
    mayBeSlow:
      'That need not be a bug. This case is quick for the heuristic or the assigned search in the common move orders. Another search, order or way of breaking ties can take far longer.',
    printLess: 'Print the first tour only, and nothing during the search.',
    goAgain: 'If it asks whether to go again, add the answer to --input.',
    killed: (signal: string): string => `It was ended by the signal ${signal}.`,
    reported: 'Its output reports a crash.',
    exited: (status: number): string => `It ended with status ${status}.`,
    crashes: {
      'out-of-input':
        'It asked for more input than it was given, before it had answered. Compare the input above with what it reads.',
      other:
        'Look for a square that is read before the test for the edge, a pop from an empty stack, or input in another form than the program expects.',
      'stack-overflow':
        'The stack overflowed. The recursion makes one or more calls for each square, so on a large board raise the limit (in Python, with sys.setrecursionlimit) or keep your own stack. On a small board, look for a square that is not marked before the next call.',
    } satisfies Record<Crash, string>,
  },
  {
    statuses: { pass: '通过  ', wrong: '错误  ', unclear: '待确认', timeout: '超时  ', crash: '崩溃  ' },
    name: (board, start) => `${board} 棋盘，起点 ${start}`,
    labels: { input: '输入：', expected: '应当输出：', output: '实际输出的结尾：', diagnosis: '诊断：' },
    nothing: '（没有输出）',
    total: (passed, cases) => `共 ${cases} 个用例，${passed} 个通过。`,
    tooLong: (seconds) => `运行 ${seconds} 秒后仍未结束，已被停止。`,
    tooMuch: '输出超过 8 MB，已被停止。',
    cut: '还没给出答案，跟踪语句就终止了程序。去掉那一行，这个用例才能评分。',
    wouldEnd:
      '正确的搜索在这里很快就会结束。请检查：是否反复试同一种走法，找到第一条巡游后是否还在继续，是否在循环里等待更多输入。',
    mayBeSlow:
      '这不一定是程序有错。按常见的走法顺序，启发式或指定的搜索很快就能算完这个用例；换一种搜索、顺序或并列时的选法，就可能慢得多。',
    printLess: '请只输出第一条巡游，搜索过程中不要输出。',
    goAgain: '如果程序会问是否再来一次，请把回答加进 --input。',
    killed: (signal) => `程序被信号 ${signal} 终止。`,
    reported: '输出里有程序崩溃的信息。',
    exited: (status) => `程序以状态码 ${status} 退出。`,
    crashes: {
      'out-of-input': '程序还没给出答案，就要读更多的输入。请对照上面的输入，检查程序读了些什么。',
      other: '请检查：是否在判断边界之前就读了格子，是否对空栈出栈，输入格式是否与程序预期的不同。',
      'stack-overflow':
        '栈溢出。每走一格，递归至少加深一层。棋盘较大时，请调高递归上限（Python 用 sys.setrecursionlimit），或者改用自己维护的栈；棋盘很小时，请检查是否在递归调用之前没有标记格子。',
    },
  },
);
