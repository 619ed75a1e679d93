import { counted, dictionary } from '../../../lib/base/index.ts';

export const classText = dictionary(
  {
    marking: (number: number, students: number): string => `Marking student ${number} of ${students}…`,
    summary: (marked: number, students: number): string =>
      `${marked} of ${counted(students, 'student')} marked.`,
    commonest: 'The commonest faults:',
    notRun: (programs: number): string =>
      `${counted(programs, 'program')} in Python or Java ${programs === 1 ? 'was' : 'were'} not run, since the command cannot confine them. --unconfined runs them as you, with your files and network, so use it in a container or a virtual machine. The site’s marking page confines Python.`,
    toSettle:
      'Cases to settle earn nothing yet. --feedback shows what they printed, and the site’s marking page settles them with a click.',
    processorTime: (seconds: number): string =>
      `It was stopped after ${counted(seconds, 'second')} of processor time.`,
    cannotMark: (path: string, reason: string): string => `Cannot mark “${path}”. ${reason}`,
    cannotOpen: (code: string): string =>
      code === 'ENOENT' ? 'There is no such folder or file.' : `It could not be opened (${code}).`,
    noCommand: (word: string): string =>
      `--class takes one folder or zip, and no program. If “${word}” is part of a name or a link, put that in quotes.`,
    feedbackInside: 'The folder of --feedback must be outside the class, or it would be taken for a student.',
  },
  {
    marking: (number, students) => `正在给第 ${number} 个学生评分（共 ${students} 个）…`,
    summary: (marked, students) => `共 ${students} 个学生，${marked} 个已有成绩。`,
    commonest: '最常见的错误：',
    notRun: (programs) =>
      `有 ${programs} 个 Python 或 Java 程序没有运行，因为命令无法隔离它们。加上 --unconfined 就会以你的身份运行它们，它们能访问你的文件和网络，所以请在容器或虚拟机里使用。网站的评分页可以隔离运行 Python。`,
    toSettle: '待确认的用例暂不得分。用 --feedback 可以看到它们的输出；在网站的评分页上，点一下就能确认。',
    processorTime: (seconds) => `用完 ${seconds} 秒处理器时间后仍未结束，已被停止。`,
    cannotMark: (path, reason) => `无法给“${path}”评分。${reason}`,
    cannotOpen: (code) => (code === 'ENOENT' ? '没有这个文件夹或文件。' : `打不开（${code}）。`),
    noCommand: (word) =>
      `--class 只接受一个文件夹或 zip，后面不能再给程序。如果“${word}”是名称或链接的一部分，请加上引号。`,
    feedbackInside: '--feedback 的文件夹必须在班级文件夹之外，否则会被当成一个学生。',
  },
);
