// A beginner's sentence for each kind of message about a Python program. inside/errors.py picks the kind.

import { dictionary } from '../../../base/index.ts';

type Sentence = (details: readonly string[]) => string;

const NEW_NAMES: Record<string, string> = { raw_input: 'input', xrange: 'range' };

const SEPARATORS = dictionary<Partial<Record<string, string>>>(
  { ' ': 'a space', ',': 'an English comma (,)' },
  { ' ': '空格', ',': '英文逗号（,）' },
);

const english = {
  tabs: () => 'This line mixes tabs and spaces with the lines around it. Indent them all with spaces.',
  'indent-missing': () => 'The line before ends with a colon, so this line must be indented further.',
  indentation: () =>
    'This line’s indentation does not fit. Lines of one block must begin in the same column.',
  'full-width': ([mark, plain]) =>
    `${mark} is a full-width mark. Switch to English input, and type ${plain} instead.`,
  'odd-space': ([code]) =>
    `This line holds an invisible character (${code}), often a space copied from a web page. Type its spaces again.`,
  'missing-colon': () =>
    'A colon is missing. A line that begins with if, else, for, while or def ends with one.',
  'old-print': () => 'This is Python 2’s print. Python 3 needs brackets: print(x).',
  'old-name': ([name]) => `${name} belongs to Python 2. Python 3 calls it ${NEW_NAMES[name]}.`,
  unclosed: ([bracket]) => `The ${bracket} on this line is never closed.`,
  'single-equals': () => 'One = assigns a value. To compare two values, write ==.',
  'unknown-name': ([name]) =>
    `Python does not know ${name}. Check its spelling, and that it has a value before this line runs.`,
  'unbound-local': ([name]) =>
    `This function assigns to ${name}, so it has a ${name} of its own, which has no value yet. To use the one outside, begin the function with “global ${name}”.`,
  'index-range': ([place, values]) =>
    `An index${place && ` in ${place}`} is outside its list${values && ` (${values})`}. A list of length n has the indices 0 to n − 1.`,
  'text-and-number': () =>
    'This line mixes text with a number. input() always gives text: int(input()) makes it a number.',
  'none-value': () =>
    'A value on this line is None. A function gives None if it ends with no return, and so does a list’s sort().',
  'fraction-index': () =>
    'A whole number is needed here, and this is a float. / always gives a float, and // a whole number.',
  'several-numbers': ([text]) =>
    `int() takes one number, and was given “${text}”. Type one number on each line, or split the line: x, y = map(int, input().split()).`,
  comma: ([text, comma, separator]) =>
    `int() cannot read “${text}”, because of the ${comma === ',' ? 'comma' : 'Chinese comma'}. ${
      separator
        ? `This line expects ${SEPARATORS.en[separator] ?? `“${separator}”`} between the numbers.`
        : 'Type the numbers as your program reads them: with spaces between them, or one on each line.'
    }`,
  'other-separator': ([text, separator]) =>
    `int() cannot read “${text}”. This line expects ${SEPARATORS.en[separator] ?? `“${separator}”`} between the numbers.`,
  'not-a-number': ([text]) =>
    `int() needs a whole number, and was given ${text ? `“${text}”` : 'empty text'}.`,
  'too-few-values': ([wanted, given]) =>
    `This line needs ${wanted} values, and got ${given}. If it reads input, type them all on one line, with spaces between them. A comma works only with split(","), and a Chinese comma is not the same.`,
  'too-many-values': ([wanted]) => `This line needs ${wanted} values, and got more.`,
  recursion: () =>
    'The calls went too deep. Check that the recursion stops, and that a square is marked before the next call. A board of 1,000 squares or more also needs sys.setrecursionlimit.',
  memory: () => 'The program ran out of memory. Look for a list that is huge, or that never stops growing.',
  'end-of-input': () => 'The program asked for another line of input, and there was none left.',
  'no-file': ([name]) =>
    `The file ${name} is not here. A program run here cannot see your files: let it read with input().`,
  'no-numpy': () => 'numpy is not available here. Make the board from lists: [[0] * n for _ in range(n)].',
  'no-drawing': ([name]) =>
    `${name} is not available here, since a program cannot open a window. Take out the drawing: we show the board for you.`,
  'no-module': ([name]) =>
    `The module ${name} is not available here. A program is one file, with Python’s standard library.`,
  'negative-index': ([name, index]) =>
    `${name} was given the index ${index}. Python counts a negative index from the far end, with no error. Test that the square is on the board before you use its index.`,
  'shared-rows': ([name]) =>
    `The rows of ${name} are one and the same list, so marking a square marks its whole column. Make each row anew: [[0] * n for _ in range(n)].`,
  'shared-counter': ([name]) =>
    `All calls of this function share the loop’s counter, ${name}, so a deeper call changes it. Take ${name} out of the global or nonlocal line.`,
} satisfies Record<string, Sentence>;

export const pythonMessages = dictionary<Record<keyof typeof english, Sentence>>(english, {
  tabs: () => '这一行和前后的行混用了制表符（Tab）和空格。请全部改用空格缩进。',
  'indent-missing': () => '上一行以冒号结尾，所以这一行必须再缩进一层。',
  indentation: () => '这一行的缩进不对。同一个代码块的各行必须对齐。',
  'full-width': ([mark, plain]) => `${mark} 是全角符号。请切换到英文输入法，改成 ${plain}`,
  'odd-space': ([code]) =>
    `这一行有一个看不见的字符（${code}），多半是全角空格或从网页复制来的空格。请重新输入这一行的空格。`,
  'missing-colon': () => '少了冒号。以 if、else、for、while 或 def 开头的行要以冒号结尾。',
  'old-print': () => '这是 Python 2 的 print。Python 3 要加括号：print(x)。',
  'old-name': ([name]) => `${name} 是 Python 2 的写法，在 Python 3 里叫 ${NEW_NAMES[name]}。`,
  unclosed: ([bracket]) => `这一行的 ${bracket} 没有配对的右括号。`,
  'single-equals': () => '一个 = 是赋值。比较两个值要写 ==。',
  'unknown-name': ([name]) => `Python 不认识 ${name}。请检查拼写，并确认运行到这一行之前它已经有值。`,
  'unbound-local': ([name]) =>
    `这个函数给 ${name} 赋了值，所以 ${name} 是它的局部变量，而此时还没有值。要用外面的那个，请在函数开头写“global ${name}”。`,
  'index-range': ([place, values]) =>
    `${place && `${place} 的`}下标越界了${values && `（${values}）`}。长度为 n 的列表，下标是 0 到 n − 1。`,
  'text-and-number': () =>
    '这一行把字符串和数混在了一起。input() 得到的总是字符串，写 int(input()) 才是整数。',
  'none-value': () =>
    '这一行有个值是 None。函数没有执行到 return 就结束时会返回 None，列表的 sort() 也返回 None。',
  'fraction-index': () => '这里需要整数，得到的却是浮点数。/ 的结果总是浮点数，整除要用 //。',
  'several-numbers': ([text]) =>
    `int() 只能转换一个数，得到的却是“${text}”。请每行输入一个数，或者把一行拆开：x, y = map(int, input().split())。`,
  comma: ([text, comma, separator]) =>
    `int() 无法转换“${text}”，因为里面有${{ ',': '逗号', '、': '顿号' }[comma] ?? '中文逗号'}。${
      separator
        ? `这一行要求数与数之间用${SEPARATORS.zh[separator] ?? `“${separator}”`}隔开。`
        : '请按程序读入的方式输入：用空格隔开，或者每行一个数。'
    }`,
  'other-separator': ([text, separator]) =>
    `int() 无法转换“${text}”。这一行要求数与数之间用${SEPARATORS.zh[separator] ?? `“${separator}”`}隔开。`,
  'not-a-number': ([text]) => `int() 需要一个整数，得到的却是${text ? `“${text}”` : '空字符串'}。`,
  'too-few-values': ([wanted, given]) =>
    `这一行需要 ${wanted} 个值，却只得到 ${given} 个。如果它在读输入，请把这些值写在同一行，用空格隔开。写了 split(",") 才能用逗号，而且必须是英文逗号。`,
  'too-many-values': ([wanted]) => `这一行需要 ${wanted} 个值，得到的却更多。`,
  recursion: () =>
    '递归太深了。请检查递归能否停下，以及下一次调用之前是否标记了格子。棋盘达到 1000 格时还需要 sys.setrecursionlimit。',
  memory: () => '程序用完了内存。请找找有没有特别大的列表，或者一直在变长的列表。',
  'end-of-input': () => '程序还要再读一行，可是输入已经读完了。',
  'no-file': ([name]) => `这里没有文件 ${name}。在这里运行的程序看不到你的文件，请改用 input() 读入。`,
  'no-numpy': () => '这里不能用 numpy。请用列表做棋盘：[[0] * n for _ in range(n)]。',
  'no-drawing': ([name]) =>
    `这里的程序不能打开窗口，所以不能用 ${name}。请去掉画图的部分，棋盘由我们来显示。`,
  'no-module': ([name]) => `这里没有 ${name} 模块。程序只能是一个文件，只能用 Python 的标准库。`,
  'negative-index': ([name, index]) =>
    `${name} 用到了下标 ${index}。Python 遇到负下标不会报错，而是从另一头倒着数。使用下标之前，请先检查这一格在不在棋盘内。`,
  'shared-rows': ([name]) =>
    `${name} 的各行其实是同一个列表，标记一格就等于标记了一整列。请分别创建每一行：[[0] * n for _ in range(n)]。`,
  'shared-counter': ([name]) =>
    `这个函数的所有调用共用循环变量 ${name}，更深的调用会改掉它。请把 ${name} 从 global 或 nonlocal 那一行去掉。`,
});
