import { dictionary } from '../../lib/base/index.ts';

export const gradeHelp = dictionary(
  {
    summary:
      'Mark a program on test cases, or with --class a whole class. A program given after -- can do all that you can',
    flags: {
      class: 'Mark every student in this folder or zip. C and C++ run confined',
      assignment: 'The assignment’s link, or its query, in place of the flags that describe the cases',
      unconfined: 'With --class: run Python and Java too. They can then do all that you can',
      feedback: 'With --class: write a text file for each student into this folder',
      seed: 'Any text that picks the cases, such as a student number (default 1)',
      strategy: 'Require the tour of dfs, warnsdorff, greedy, reverse or static, and add larger boards',
      order: 'Require this move order, such as 43218765 (default: any order, and any way of breaking ties)',
      input: 'What the program reads (default "ROWS COLS\\nROW COL")',
      withHoles: 'Draw boards with holes. The input goes on with "\\nCOUNT\\nHOLES"',
      board: 'Use only this board, for a program that has it built in',
      fromZero: 'The program counts ROW and COL from 0',
      columnFirst: 'The program reads and prints the column first',
      noTour: 'The words that were set for “there is no tour”. Then those alone count',
      timeout: 'Time for each case (default 5, and more where a correct search is long)',
      format: 'text (default), csv, json or gradescope',
      output: 'Write that format to a file, and text to the screen',
      json: 'The same as --format json',
    },
    examples: {
      'grade --class class.zip --assignment "LINK" --format csv --output marks.csv':
        'A sheet of marks for a class',
      'grade --seed 7 -- ./a.out': 'Ten small cases, with a diagnosis of each failure',
      'grade --strategy warnsdorff --from-zero -- python3 tour.py':
        'Boards up to 20x20, and the heuristic’s own tours',
      'grade --with-holes --seed 7 -- ./a.out': 'Six boards with holes, of this seed’s own',
      'grade --format gradescope --output results.json -- java Tour': 'For Gradescope',
    },
  },
  {
    summary: '用测试用例给一个程序评分，或者用 --class 给全班评分。写在 -- 之后的程序拥有与你相同的权限',
    flags: {
      class: '给这个文件夹或 zip 里的每个学生评分。C 和 C++ 在隔离环境中运行',
      assignment: '作业的链接（或其中的查询部分），用来代替描述用例的各个选项',
      unconfined: '配合 --class：也运行 Python 和 Java，它们将拥有与你相同的权限',
      feedback: '配合 --class：在这个文件夹里为每个学生写一份反馈',
      seed: '用来选取用例的任意文本，例如学号（默认 1）',
      strategy: '要求巡游出自 dfs、warnsdorff、greedy、reverse 或 static，并加入更大的棋盘',
      order: '要求使用这个走法顺序，例如 43218765（默认不限顺序，也不限并列时怎么选）',
      input: '程序读入的内容（默认 "ROWS COLS\\nROW COL"）',
      withHoles: '改用挖去格子的棋盘，输入的末尾加上 "\\nCOUNT\\nHOLES"',
      board: '只用这个棋盘，适用于棋盘大小固定的程序',
      fromZero: '程序的 ROW 和 COL 从 0 数起',
      columnFirst: '程序读入和输出坐标时都先写列',
      noTour: '作业规定的无解时的输出。指定后只认这几个字',
      timeout: '每个用例的时间限制（默认 5 秒；正确的搜索也较慢时会放宽）',
      format: 'text（默认）、csv、json 或 gradescope',
      output: '按该格式把结果写入文件，屏幕上仍显示文本报告',
      json: '等同于 --format json',
    },
    examples: {
      'grade --class class.zip --assignment "LINK" --format csv --output marks.csv': '全班的成绩表',
      'grade --seed 7 -- ./a.out': '十个小用例，未通过的都附有诊断',
      'grade --strategy warnsdorff --from-zero -- python3 tour.py':
        '棋盘最大到 20x20，且必须是该启发式得到的巡游',
      'grade --with-holes --seed 7 -- ./a.out': '由种子决定的六个挖去格子的棋盘',
      'grade --format gradescope --output results.json -- java Tour': '供 Gradescope 使用',
    },
  },
);

export const gradeText = dictionary(
  {
    unclear: (name: string): string => `${name} (unclear: a person should look)`,
    askTrace:
      'A diagnosis can name the bug while the program has the line from “knights-tour trace --line c” (or c++, java, python, javascript). Take it out for the final mark.',
    drawing: 'Drawing cases…',
    running: (number: number, cases: number): string => `Running case ${number} of ${cases}…`,
    missingCommand: 'Give the program after --, as in: knights-tour grade -- ./a.out',
    needsClass: (flag: string): string => `--${flag} goes with --class.`,
    inLink: (flag: string): string =>
      `${flag} is part of the assignment, and the link settles that. Leave it out, or change the link.`,
    badTimeout: (value: string, most: number): string =>
      `Cannot use “${value}” for timeout. Give seconds, above 0 and at most ${most}.`,
    noBoard: '--input has no ROWS or COLS. Add them, or give the program’s own board with --board.',
    noHoles: '--input has no HOLES or MAP, so the program could not know the holes. Add one of them.',
    noHoledCases:
      'With holes, no case on this board has a tour that is sure to be found quickly. Use 4x5 to 5x6, or a larger board with --strategy warnsdorff.',
    noCases:
      'On this board, no start is sure to be quick. Use a smaller board, or name a quicker search with both --strategy and --order.',
    cannotStart: (program: string, code: string): string =>
      `Cannot start “${program}” (${code}). Give a program in this folder as ./NAME, and a script after its interpreter, as in: -- python3 tour.py`,
    outputIsProgram: (file: string): string =>
      `--output would overwrite “${file}”, which is a program or is named in its command. Give another file, such as marks.csv.`,
    cannotWrite: (file: string, code: string): string => `Cannot write “${file}” (${code}).`,
  },
  {
    unclear: (name) => `${name}（待确认，需要人工查看）`,
    askTrace:
      '把“knights-tour trace --line c”（或 c++、java、python、javascript）给出的语句加进程序，诊断就能指出错误所在。最终评分前请去掉它。',
    drawing: '正在生成用例…',
    running: (number, cases) => `正在运行第 ${number} 个用例（共 ${cases} 个）…`,
    missingCommand: '请在 -- 之后给出程序，例如：knights-tour grade -- ./a.out',
    needsClass: (flag) => `--${flag} 要与 --class 一起使用。`,
    inLink: (flag) => `${flag} 属于作业要求，以链接为准。请去掉它，或者修改链接。`,
    badTimeout: (value, most) => `时间限制（timeout）不能是“${value}”。请给出大于 0、不超过 ${most} 的秒数。`,
    noBoard: '--input 里没有 ROWS 或 COLS。请加上它们，或者用 --board 给出程序固定使用的棋盘。',
    noHoles: '--input 里没有 HOLES 或 MAP，程序无从得知挖去了哪些格子。请加上其中一个。',
    noHoledCases:
      '这个棋盘挖去格子后，没有哪个用例能保证很快找到巡游。请改用 4x5 到 5x6 的棋盘；更大的棋盘请加上 --strategy warnsdorff。',
    noCases:
      '在这个棋盘上，没有哪个起点能保证很快算完。请换一个小棋盘，或者同时用 --strategy 和 --order 指定更快的搜索。',
    cannotStart: (program, code) =>
      `无法启动“${program}”（${code}）。当前文件夹里的程序请写成 ./名称；脚本请写在解释器之后，例如：-- python3 tour.py`,
    outputIsProgram: (file) =>
      `--output 会覆盖“${file}”，而它是程序文件，或者是命令里用到的文件。请换一个文件，例如 marks.csv。`,
    cannotWrite: (file, code) => `无法写入“${file}”（${code}）。`,
  },
);
