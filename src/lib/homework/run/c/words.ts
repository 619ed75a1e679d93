// A beginner's sentence for each message about a C or C++ program.

import { dictionary, grouped } from '../../../base/index.ts';
import type { Sentences } from '../program.ts';

export const cMessages = dictionary<Sentences>(
  {
    // Mends.
    'void-main': () => 'We declared main as int main, as standard C asks.',
    'safe-functions': ([name]) => `We read ${name} as ${name.replace('_s', '')}.`,
    freopen: () => 'We left out freopen. Input and output use the console.',
    'no-files': () => 'There are no files here, so opening one fails.',
    pause: () => 'Here, system("pause") and getch() wait for Enter, and other commands do nothing.',
    clock: () => 'The clock here counts work done, so the times that it prints are only estimates.',
    'visual-c': ([name]) => `We supplied ${name}, which Visual C++ has and the standard does not.`,
    'loop-scope': ([name]) =>
      `We declared ${name} again. In standard C++, it ends with the loop that declares it.`,
    header: ([header]) => `We added #include <${header}>.`,
    'name-taken': ([name]) =>
      `The standard library also has a name ${name}. We made yours the one that counts.`,
    'other-language': ([language]) => `We compiled it as ${language}.`,

    // Compile errors.
    'missing-semicolon': () => 'A semicolon is missing here, or at the end of the line before.',
    'missing-brace': () => 'A closing } is missing somewhere above. Count the braces of each function.',
    'extra-brace': () => 'This stands outside any function. There may be one } too many above it.',
    'missing-bracket': ([bracket]) => `A closing ${bracket} is missing.`,
    'wide-punctuation': ([mark]) =>
      `${mark} is Chinese punctuation. Type it again with the English keyboard.`,
    'unknown-name': ([name]) =>
      `${name} is not declared here. Check its spelling, and declare it before you use it.`,
    'unknown-type': ([name]) =>
      `${name} is no known type. Check its spelling, and define it above this line.`,
    'declared-late': ([name]) =>
      `${name} does not match how it was used or declared above. Define it, or declare it exactly so, before its first call.`,
    'declared-twice': ([name]) => `${name} is defined twice. Remove one, or rename it.`,
    'argument-count': ([wanted, given]) => `This function takes ${wanted} arguments, and is given ${given}.`,
    'no-member': ([name, type]) => `${type} has no member called ${name}.`,
    graphics: ([header]) => `${header} draws windows, which cannot be done here. Print the board instead.`,
    'missing-header': ([header]) =>
      `There is no ${header} here. If it is your own file, paste its text in place of this line.`,
    exceptions: () => 'try and throw cannot be used here. Return a value to report the failure.',
    'undefined-function': ([name]) =>
      `${name} is used, but never defined. Check its spelling, or paste its code too.`,
    'no-main': () => 'There is no main function, so there is nowhere to begin. Check its spelling.',
    'huge-array': ([name, size, room]) =>
      `${name} needs ${grouped(Number(size))} MB, and there is room for ${room} MB. Make it smaller.`,
    'vast-array': () => 'This array is far too large. A board needs only one entry for each square.',
    'slow-compile': () =>
      'Compiling took too much time or memory, and was stopped. A very large array with initial values can cause that, and so can many C++ headers on a slow device.',

    // While it runs.
    index: ([index, length]) =>
      `The index ${index} is outside ${length ? `an array of ${length}` : 'its array'}. ${index === length ? 'Indices begin at 0, so the last is one less than the length. ' : ''}If it is a row or a column, test it before you use it.`,
    'null-pointer': () => 'It crashed: this line uses a pointer that is NULL, or that was never set.',
    'scanf-address': () => 'It crashed: scanf needs the variable’s address. Write &n, not n.',
    'bad-address': () =>
      'It crashed here, on memory that is not its own. The cause may lie earlier: an index out of range, a pointer that was never set, or a huge array.',
    division: () => 'It crashed: this line divides by zero.',
    abort: () =>
      'It crashed: the library gave up here. An index may be out of range, an assert false, or the memory used up.',
    recursion: ([depth]) =>
      `Its calls went ${grouped(Number(depth))} deep, and there is no room here for more. A search goes one call deeper for each square. If your board is not that large, check that squares are marked before the call.`,
    'shared-counter': ([name]) =>
      `The loop’s counter ${name} is global, so the recursive call changes it. Declare ${name} inside the function.`,
    'shared-list': ([name]) =>
      `All calls share the one array ${name}, so the recursive call overwrites the moves that this loop has yet to try. Give each call an array of its own.`,
  },
  {
    'void-main': () => '我们按标准 C 的要求，把 main 声明成了 int main。',
    'safe-functions': ([name]) => `我们把 ${name} 当作 ${name.replace('_s', '')}。`,
    freopen: () => '我们略去了 freopen，输入和输出都用控制台。',
    'no-files': () => '这里没有文件，打开文件会失败。',
    pause: () => '在这里，system("pause") 和 getch() 会等你按回车，其他系统命令不起作用。',
    clock: () => '这里的时钟按运算量计时，所以程序输出的耗时只是估计值。',
    'visual-c': ([name]) => `我们补上了 ${name}：Visual C++ 有它，标准里没有。`,
    'loop-scope': ([name]) => `我们重新声明了 ${name}。在标准 C++ 里，它只在声明它的那个循环里有效。`,
    header: ([header]) => `我们补上了 #include <${header}>。`,
    'name-taken': ([name]) => `标准库里也有一个 ${name}。我们让程序用你定义的那个。`,
    'other-language': ([language]) => `我们按 ${language} 编译了它。`,

    'missing-semicolon': () => '这一行或上一行的末尾少了分号。',
    'missing-brace': () => '上面某处少了一个 }。请数一数每个函数的花括号。',
    'extra-brace': () => '这段代码不在任何函数里。上面可能多了一个 }。',
    'missing-bracket': ([bracket]) => `少了一个 ${bracket}。`,
    'wide-punctuation': ([mark]) => `“${mark}”是中文标点。请切换到英文输入法重新输入。`,
    'unknown-name': ([name]) => `${name} 在这里还没有声明。请检查拼写，并在使用前声明它。`,
    'unknown-type': ([name]) => `没有 ${name} 这个类型。请检查拼写，并在这一行之前定义它。`,
    'declared-late': ([name]) =>
      `${name} 与前面的调用或声明不一致。请在第一次调用之前定义它，或写出完全一致的声明。`,
    'declared-twice': ([name]) => `${name} 定义了两次。请删掉一个，或者改名。`,
    'argument-count': ([wanted, given]) => `这个函数需要 ${wanted} 个参数，却传了 ${given} 个。`,
    'no-member': ([name, type]) => `${type} 里没有叫 ${name} 的成员。`,
    graphics: ([header]) => `${header} 要打开图形窗口，这里做不到。请改为把棋盘打印出来。`,
    'missing-header': ([header]) =>
      `这里没有 ${header}。如果它是你自己的文件，请把它的内容粘贴到这一行的位置。`,
    exceptions: () => '这里不能使用 try 和 throw。请改用返回值报告失败。',
    'undefined-function': ([name]) => `用到了 ${name}，却没有它的定义。请检查拼写，或把它的代码也粘贴进来。`,
    'no-main': () => '没有 main 函数，程序无从开始。请检查拼写。',
    'huge-array': ([name, size, room]) =>
      `${name} 需要 ${grouped(Number(size))} MB，而这里只有 ${room} MB。请把它改小。`,
    'vast-array': () => '这个数组实在太大了。棋盘只需要每格一个元素。',
    'slow-compile': () =>
      '编译用时太长或内存不够，已经停止。带初始值的超大数组会造成这种情况；在较慢的设备上，C++ 头文件太多也会。',

    index: ([index, length]) =>
      `下标 ${index} 超出了${length ? `长度为 ${length} 的` : ''}数组的范围。${index === length ? '下标从 0 开始，最大只到长度减 1。' : ''}如果它是行号或列号，请先判断在不在棋盘内。`,
    'null-pointer': () => '程序崩溃了：这一行用到的指针是 NULL，或者还没有赋值。',
    'scanf-address': () => '程序崩溃了：scanf 需要变量的地址。应写 &n，而不是 n。',
    'bad-address': () =>
      '程序在这里访问了不属于它的内存，崩溃了。原因可能在前面：下标越界、指针没有赋值，或者数组太大。',
    division: () => '程序崩溃了：这一行的除数是 0。',
    abort: () => '程序崩溃了：标准库在这里中止了运行。可能是下标越界、assert 不成立，或者内存用完了。',
    recursion: ([depth]) =>
      `函数调用深达 ${grouped(Number(depth))} 层，这里容纳不下更多了。搜索每走一格才多一层调用。如果你的棋盘没有这么大，请检查是否在调用之前标记了格子。`,
    'shared-counter': ([name]) => `循环变量 ${name} 是全局变量，递归调用会改掉它。请在函数里面声明 ${name}。`,
    'shared-list': ([name]) =>
      `所有调用共用一个数组 ${name}，递归调用会改掉这个循环还没试的走法。请让每次调用都有自己的数组。`,
  },
);
