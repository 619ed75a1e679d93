import { counted, dictionary, READER_LANGUAGE_NAMES, type Language } from '../../base/index.ts';
import type { FileFault } from './file.ts';
import type { Intake } from './intake.ts';

/** Why a file was not opened: a fault of its own, or of this browser. */
export type Trouble = FileFault | 'unreadable' | 'later-here';

export const transferText = dictionary(
  {
    save: 'Save progress and code',
    open: 'Open a saved file',
    saved: 'Send the file to your other device, and press “Open a saved file” there.',
    byHand: 'Paste the text into a text file on your other device, and open that there.',
    refused: (cause: string) => `${cause} Nothing was changed.`,
    trouble: {
      empty: 'This file is empty. Save and send it again.',
      'too-large': 'This file is too large to be saved progress.',
      foreign: 'This is not progress saved by this site. Look for a file named knights-tour-progress.',
      'cut-short': 'The end of this file is missing. Send it again as a file, and not as a message.',
      damaged: 'This file has been damaged or edited since it was saved. Save and send it again.',
      later:
        'This file was saved by a newer version of the site. Reload this page, or get the newer version.',
      unreadable: 'The browser could not read this file. Copy it to this device, and choose it again.',
      'later-here': 'This browser holds work from a newer version of the site. Use that version.',
    } satisfies Record<Trouble, string>,
    unsaved:
      'This browser’s storage is blocked or full, so this lasts only until a reload. Keep the file, and save a new one before you leave.',
    nothingNew: 'This file has nothing new.',
    tookIn: (things: string[]) => `Taken in: ${things.join('; ')}.`,
    progress: 'your progress',
    language: (name: string) => `${name} as your language`,
    stages: (numbers: string[], language: string) =>
      `${numbers.length === 1 ? 'stage' : 'stages'} ${numbers.join(', ')} in ${language}`,
    and: ' and ',
    programs: (count: number) => `${counted(count, 'program')} for the check page`,
    replaced: (stages: string) => `For ${stages}, the code that was here is kept as an earlier version.`,
    kept: (stages: string) =>
      `For ${stages}, the code here is newer, so the file’s is kept as an earlier version.`,
    leftOut: (count: number) =>
      `The check page has no room for ${counted(count, 'program')} in this file. To make room, delete its earlier programs, and open the file again.`,
    space: ' ',
  },
  {
    save: '导出进度和代码',
    open: '从文件导入',
    saved: '把文件发到另一台设备，在那里点“从文件导入”。',
    byHand: '在另一台设备上把这段文字存成文本文件，再点“从文件导入”。',
    refused: (cause) => `${cause}现有内容没有改动。`,
    trouble: {
      empty: '这个文件是空的，请重新导出并发送。',
      'too-large': '这个文件太大，不是本站导出的进度。',
      foreign: '这不是本站导出的进度。请找名为 knights-tour-progress 的文件。',
      'cut-short': '文件不完整，缺少结尾。请以文件形式重新发送，不要粘贴成消息。',
      damaged: '文件导出后已损坏或被改动，请重新导出并发送。',
      later: '这个文件由新版网站导出。请刷新页面，或改用新版。',
      unreadable: '浏览器读不了这个文件。请先把它存到本机，再重新选择。',
      'later-here': '这个浏览器里存有新版网站的记录，请改用新版。',
    },
    unsaved: '这个浏览器的存储被禁用或已满，导入的内容刷新后就会丢失。请留好这个文件，离开前再导出一份。',
    nothingNew: '这个文件里没有新内容。',
    tookIn: (things) => `已导入：${things.join('；')}。`,
    progress: '学习进度',
    language: (name) => `编程语言（${name}）`,
    stages: (numbers, language) => `第 ${numbers.join('、')} 阶段 ${language} 代码`,
    and: '和',
    programs: (count) => `检查页的 ${count} 个程序`,
    replaced: (stages) => `本机原有的${stages}已留作之前的版本。`,
    kept: (stages) => `本机${stages}较新，文件里的已留作之前的版本。`,
    leftOut: (count) =>
      `检查页已存满，还有 ${count} 个程序没有导入。可以到检查页删除“之前的程序”，再导入一次。`,
    space: '',
  },
);

/** The programs that were left out are a warning of their own. */
export function wordIntake(language: Language, intake: Intake): string {
  const text = transferText[language];
  const stages = (keys: readonly string[]): string =>
    Object.entries(READER_LANGUAGE_NAMES)
      .flatMap(([code, name]) => {
        const numbers = keys.filter((key) => key.startsWith(`${code}/`)).map((key) => key.split('/')[1]);
        return numbers.length > 0 ? text.stages(numbers, name) : [];
      })
      .join(text.and);
  const things = [
    intake.progress && text.progress,
    stages(intake.taken),
    intake.programs > 0 && text.programs(intake.programs),
    intake.language && text.language(READER_LANGUAGE_NAMES[intake.language]),
  ].flatMap((thing) => thing || []);
  const sentences = [
    things.length > 0 && text.tookIn(things),
    intake.replaced.length > 0 && text.replaced(stages(intake.replaced)),
    intake.kept.length > 0 && text.kept(stages(intake.kept)),
  ].filter(Boolean);
  return sentences.join(text.space) || (intake.leftOut > 0 ? '' : text.nothingNew);
}
