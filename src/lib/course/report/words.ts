import { counted, dictionary, grouped, type Language } from '../../base/index.ts';
import type { ReportProgram } from './programs.ts';

/** The download, in the lesson. */
export const downloadText = dictionary(
  {
    program: 'Program',
    source: {
      pass: (stage: number, name: string) => `Stage ${stage} in ${name}, as it passed`,
      draft: (stage: number, name: string) => `Your draft of stage ${stage} in ${name}, not passed`,
      check: (_: number, name: string) => `Your latest on the check page${name && `, ${name}`}`,
    },
    noProgram: 'This browser holds no program of yours, so the appendix will be empty.',
    holds: (runs: number, figures: number) =>
      `With ${runs ? counted(runs, 'test run') : 'no test runs'} and ${figures ? counted(figures, 'figure') : 'no figures'}.`,
    credit: (sentence: string) => `The appendix will say: “${sentence}”`,
    noRuns: 'To record test runs, pass its stage by running it.',
    download: 'Download the outline (Word)',
    working: 'Making the document…',
    elsewhere:
      'Your code does not go with you to another browser: first save it to a file, on the contents page.',
  },
  {
    program: '源程序',
    source: {
      pass: (stage, name) => `第 ${stage} 阶段通过的 ${name} 程序`,
      draft: (stage, name) => `第 ${stage} 阶段的 ${name} 草稿（尚未通过）`,
      check: (_, name) => `检查页上最近的程序${name && `（${name}）`}`,
    },
    noProgram: '这个浏览器里没有你写的程序，附录将留空。',
    holds: (runs, figures) =>
      `${runs ? `含 ${runs} 组测试记录` : '没有测试记录'}，${figures ? `选了 ${figures} 张图` : '还没有选图'}。`,
    credit: (sentence) => `附录中会注明：“${sentence}”`,
    noRuns: '到该阶段运行并通过，就会留下测试记录。',
    download: '下载报告提纲（Word）',
    working: '正在生成文档……',
    elsewhere: '换浏览器时代码不会跟过去，请先到课程目录页导出进度和代码。',
  },
);

/** The document. */
export const outlineText = dictionary(
  {
    file: 'knights-tour-report.docx',
    title: 'Course design report',
    cover: ['Title: ', 'Course: ', 'Name: ', 'Student number: ', 'Class: ', 'Teacher: ', 'Date: '],
    fillIn: 'Fill in',
    bracketed: (prompt: string) => `[${prompt}]`,
    numbered: (number: number, heading: string) => `${number}. ${heading}`,
    keywords: 'Keywords: ',
    heading: {
      abstract: 'Abstract',
      requirements: 'Requirements',
      outline: 'Outline design',
      detail: 'Detailed design',
      debugging: 'Debugging',
      tests: 'Test results',
      time: 'Time complexity',
      space: 'Space complexity',
      instructions: 'User instructions',
      references: 'References',
      appendix: 'Appendix: the program',
    },
    prompt: {
      abstract:
        'Replace every grey prompt with your own words. Here: the problem, your method and your result.',
      keywords: 'Three to five',
      requirements: 'What is the input, and its range? What is printed in each case?',
      outline: 'How is the data stored? What is each function’s job?',
      detail: 'How does your search go forward, and back? How is a tie settled?',
      debugging: 'Two or three faults that you had: the input, the cause and the mend.',
      tests: 'Why these cases? How do you know that each result is right?',
      time: 'What do you count? Give the best case, the worst case and your measurements.',
      space: 'Each array, the stack, and their total.',
      instructions: 'How does someone compile and run your program, and what do they type?',
      references: 'Your textbook, and whatever else you used.',
      appendix: 'Paste your program here.',
    },
    reference: '[1] Knight’s Tour Lab (online course).',
    figure: 'Figure ',
    figureCredit: 'From Knight’s Tour Lab [1]. It shows that course’s program.',
    table: 'Table ',
    runs: 'Test runs',
    columns: ['Input', 'Expected', 'Actual output'],
    moreLines: (count: number) => `(${counted(count, 'other line')} not shown)`,
    origin: {
      ours: 'This code is the same as the model answer of Knight’s Tour Lab [1].',
      skeleton: 'This program began as a skeleton from Knight’s Tour Lab [1].',
      adapted: 'Many of this program’s lines are also in the programs of Knight’s Tour Lab [1].',
    },
  },
  {
    file: '马踏棋盘课程设计报告.docx',
    title: '课程设计报告',
    cover: ['题目：', '课程：', '姓名：', '学号：', '班级：', '指导教师：', '日期：'],
    fillIn: '请填写',
    bracketed: (prompt) => `【${prompt}】`,
    numbered: (number, heading) => `${'一二三四五六七八九'[number - 1]}、${heading}`,
    keywords: '关键词：',
    heading: {
      abstract: '摘要',
      requirements: '需求分析',
      outline: '概要设计',
      detail: '详细设计',
      debugging: '调试分析',
      tests: '测试结果',
      time: '时间复杂度',
      space: '空间复杂度',
      instructions: '用户使用说明',
      references: '参考文献',
      appendix: '附录：源程序',
    },
    prompt: {
      abstract: '灰色提示都要换成你自己的话。这里写：问题、方法和结果。',
      keywords: '三到五个',
      requirements: '输入什么，范围是多少？各种情况下分别输出什么？',
      outline: '数据怎样存储？每个函数负责什么？',
      detail: '搜索怎样前进，怎样回溯？出口数相同时先走哪一个？',
      debugging: '两三个你遇到过的错误：输入、原因和改法。',
      tests: '为什么选这些数据？怎样确认结果是对的？',
      time: '统计哪种运算？写出最好情况、最坏情况和实测次数。',
      space: '各个数组、栈，以及总量。',
      instructions: '别人怎样编译、运行你的程序？要输入什么？',
      references: '教材，以及你用到的其他资料。',
      appendix: '把你的源程序粘贴到这里。',
    },
    reference: '[1] 马踏棋盘实验室（在线课程）.',
    figure: '图 ',
    figureCredit: '来源：马踏棋盘实验室 [1]，对应该课程的示例程序。',
    table: '表 ',
    runs: '测试记录',
    columns: ['输入', '预期结果', '实际输出'],
    moreLines: (count) => `（另有 ${grouped(count)} 行从略）`,
    origin: {
      ours: '本程序的代码与马踏棋盘实验室 [1] 的参考答案相同。',
      skeleton: '本程序在马踏棋盘实验室 [1] 提供的框架上写成。',
      adapted: '本程序有不少代码行与马踏棋盘实验室 [1] 的示例程序相同。',
    },
  },
);

/** What a report says of our share in a program, if we have one. */
export function wordOrigin(language: Language, { source, origin }: ReportProgram): string | null {
  const text = outlineText[language].origin;
  if (origin === 'own') return null;
  if (origin === 'ours') return text.ours;
  return source === 'check' ? text.adapted : text.skeleton;
}
