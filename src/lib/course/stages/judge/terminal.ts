// What is copied from a terminal also holds earlier runs, the commands and the next prompt.

const COMMAND = /^(?!.*(?:error|错误|Exception)).*\bjavac?(?:\.exe)?"? .*\bKnight\b.*$/m;
const PROMPT = /^(?:.*[>$%#❯] *|.*\w@\w.*|Process finished.*|进程已结束.*)$/gm;
const COMPILER_SPEAKS = /Knight\.java:\d+:/;

export function lastRunIn(pasted: string): string {
  const runs = pasted
    .replace(/\r\n?/g, '\n')
    .split(COMMAND)
    .map((run) => run.replace(PROMPT, ''));
  const [before, last] = ['', '', ...runs.filter((run) => run.trim())].slice(-2);
  // After a compile error, `java` runs the old class or finds none.
  const isStale =
    COMPILER_SPEAKS.test(before) && pasted.lastIndexOf('javac') < pasted.lastIndexOf('Knight.java:');
  return isStale ? before : last;
}
