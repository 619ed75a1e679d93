// Messages and endings, in words. The page and the command both show these.

import { dictionary, type Language } from '../../../base/index.ts';
import { cMessages } from '../c/words.ts';
import type { Ending, Limit, Message, Sentences, SourceLanguage } from '../program.ts';
import { pythonMessages } from '../python/words.ts';

/** What we point at, in a program of any language. */
const clues = dictionary<Sentences>(
  {
    'move-wrong': ([move, place, needed]) =>
      `Entry ${place} of this table, ${move}, is no knight’s move. The table lacks ${needed}.`,
    'move-twice': ([move, place, needed]) =>
      `Entry ${place} of this table repeats ${move}. The table lacks ${needed}.`,
    'move-missing': ([needed]) => `This table of moves lacks ${needed}.`,
    'never-cleared': ([entry, value]) =>
      `This line set ${entry} to ${value}, and nothing cleared it when the knight went back.`,
    'left-over': ([entry, value]) => `This line had set ${entry} to ${value}, and that mark was still there.`,
    miscounts: ([entry, value]) =>
      `This line set the last square, ${entry}, to ${value}. If that is a move number, it does not rise by one with each move. Pass step + 1 to the next call, not step++.`,
    'wrong-write': ([entry, value]) => `This is the line that set ${entry} to ${value}.`,
    'last-write': () => 'This line only marks the squares. The cause is likely to be on another.',
    'printed-here': () =>
      'This line printed the move. If your search does not do that, check what the line prints.',
    'start-unmarked': ([call]) =>
      `${call} moves on from the start without marking it, so the knight can come back there. Mark the start before this call.`,
    'returns-early': ([call]) => `Here ${call} returned, with a move still untried.`,
    'edge-test': () => 'This line seems to be the test for the edge.',
    'goal-test': () => 'This line seems to be the test for the last square.',
    'fixed-goal': ([number, area]) =>
      `This line seems to wait for ${number} squares, but this board has ${area}. Compare with rows × columns.`,
    'limit-test': () => 'This line seems to set a limit.',
    'move-loop': () => 'This loop makes fewer than eight turns.',
    'only-compares': () => 'This line compares with ==, and changes nothing. To clear the square, write =.',
    'too-small': ([name, size]) => `${name} has room for only ${size}. Declare it larger.`,
    'first-call': () => 'The search that this line began filled the board.',
    'cleared-on-path': ([entry]) =>
      `This line cleared ${entry} while it was still on the path. Clear only the square that you leave.`,
    'goes-on': () => 'This call filled the board, and the search went on all the same.',
  },
  {
    'move-wrong': ([move, place, needed]) => `这张表的第 ${place} 项 ${move} 不是马步。表里缺少 ${needed}。`,
    'move-twice': ([move, place, needed]) => `这张表的第 ${place} 项 ${move} 重复了。表里缺少 ${needed}。`,
    'move-missing': ([needed]) => `这张走法表缺少 ${needed}。`,
    'never-cleared': ([entry, value]) => `这一行把 ${entry} 设成了 ${value}，马退回去时却没有把它清掉。`,
    'left-over': ([entry, value]) => `这一行先前把 ${entry} 设成了 ${value}，这个标记当时还留着。`,
    miscounts: ([entry, value]) =>
      `这一行把最后一格 ${entry} 设成了 ${value}。如果这是步数，那它并没有每走一步加 1。递归调用时请传 step + 1，不要传 step++。`,
    'wrong-write': ([entry, value]) => `正是这一行把 ${entry} 设成了 ${value}。`,
    'last-write': () => '这一行只是标记格子，原因多半在别的行。',
    'printed-here': () => '这一步是这一行输出的。如果你的搜索并没有这样走，请检查这一行输出的内容。',
    'start-unmarked': ([call]) =>
      `${call} 没有标记起点就往下走了，所以马还能跳回起点。请在这次调用之前先标记起点。`,
    'returns-early': ([call]) => `${call} 在这里返回了，可是还有走法没有试过。`,
    'edge-test': () => '这一行看起来就是边界判断。',
    'goal-test': () => '这一行看起来就是“走完了”的判断。',
    'fixed-goal': ([number, area]) =>
      `这一行看起来要等走满 ${number} 格，可这个棋盘只有 ${area} 格。请改成和“行数 × 列数”比较。`,
    'limit-test': () => '这一行看起来设了一个上限。',
    'move-loop': () => '这个循环不足八次。',
    'only-compares': () => '这一行用 == 作了比较，什么也没有改变。要清空格子，应该写 =。',
    'too-small': ([name, size]) => `${name} 只放得下 ${size} 的棋盘。请把它声明得大一些。`,
    'first-call': () => '这一行发起的搜索已经走满了棋盘。',
    'cleared-on-path': ([entry]) => `${entry} 还在路径上，这一行却把它清掉了。应该只清空正要离开的那一格。`,
    'goes-on': () => '这次调用已经走满了棋盘，搜索却还在继续。',
  },
);

const endingText = dictionary(
  {
    ended: (code: number): string =>
      code === 0 ? 'The program ended.' : `The program ended, and returned ${code}.`,
    waiting: 'It is waiting for input.',
    stopped: {
      effort: (line: number): string =>
        `It was still running at line ${line}, so we stopped it. That may be a long search, or a loop that never ends.`,
      output: (line: number): string => `It printed too much, so we stopped it at line ${line}.`,
      input: (line: number): string => `It keeps asking for input at line ${line}, and there is no more.`,
      reader: (line: number): string => (line > 0 ? `You stopped it at line ${line}.` : 'You stopped it.'),
    } satisfies Record<Limit, unknown>,
    atLine: (line: number, sentence: string): string => `Line ${line}: ${sentence}`,
  },
  {
    ended: (code) => (code === 0 ? '程序运行结束。' : `程序运行结束，返回值是 ${code}。`),
    waiting: '程序在等待输入。',
    stopped: {
      effort: (line) => `程序一直没有结束，我们在第 ${line} 行把它停下了。可能是搜索很长，也可能是死循环。`,
      output: (line) => `程序输出太多，我们在第 ${line} 行把它停下了。`,
      input: (line) => `程序在第 ${line} 行反复读取输入，可是输入已经结束了。`,
      reader: (line) => (line > 0 ? `程序已停止（停在第 ${line} 行）。` : '程序已停止。'),
    },
    atLine: (line, sentence) => `第 ${line} 行：${sentence}`,
  },
);

/** Without its line. Where we have no sentence, the compiler's own words stand. */
export function wordMessage(
  { kind, details, original }: Message,
  source: SourceLanguage,
  language: Language,
): string {
  const own: Sentences = source === 'Python' ? pythonMessages[language] : cMessages[language];
  return (own[kind] ?? clues[language][kind])?.(details) ?? original ?? kind;
}

export function wordMessageAt(message: Message, source: SourceLanguage, language: Language): string {
  const sentence = wordMessage(message, source, language);
  return message.line ? endingText[language].atLine(message.line, sentence) : sentence;
}

export function wordEnding(ending: Ending, source: SourceLanguage, language: Language): string {
  const text = endingText[language];
  switch (ending.status) {
    case 'ended':
      return text.ended(ending.exitCode);
    case 'waiting':
      return text.waiting;
    case 'stopped':
      return text.stopped[ending.limit](ending.line);
    case 'crash':
      return wordMessageAt(ending.message, source, language);
  }
}
