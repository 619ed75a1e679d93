// What every command shares: help, language, colour, usage errors and pipes.

import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { spell } from '../../src/cli/arguments.ts';
import { COMMANDS } from '../../src/cli/commands.ts';
import { commandHelp } from '../../src/cli/help.ts';
import { run, start } from '../support/command.ts';

const CHINESE = /[\u4e00-\u9fff]/;

describe.concurrent('help', () => {
  test('lists every command', async () => {
    const [asked, bare] = await Promise.all([run('--help'), run('')]);
    expect(asked.status).toBe(0);
    for (const name of Object.keys(COMMANDS)) expect(asked.stdout).toContain(`knights-tour ${name}`);
    expect(bare).toMatchObject({ status: 2, stdout: '', stderr: asked.stdout });
  });

  test.each(Object.entries(COMMANDS))('describes each flag of %s, with examples', (name, command) => {
    for (const language of ['en', 'zh']) {
      const help = commandHelp(`knights-tour ${name}`, command, language);
      for (const flag of Object.keys(command.flags)) expect(help).toContain(spell(flag));
      expect(help).not.toContain('undefined');
      expect(help).toContain(`\n  knights-tour ${name}`);
    }
  });

  test.each(['solve --help', 'solve 0x0 -h', 'help solve'])('answers "%s"', async (line) => {
    const help = commandHelp('knights-tour solve', COMMANDS.solve, 'en');
    expect(await run(line)).toMatchObject({ status: 0, stdout: `${help}\n` });
  });

  test.each(['--version', 'count --version'])('answers "%s"', async (line) => {
    expect(await run(line)).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  });
});

describe.concurrent('language', () => {
  test.each([
    ['search 1', { LANG: 'zh_CN.UTF-8' }, true],
    ['search 1', { LANG: 'zh_CN.UTF-8', LC_ALL: 'C' }, false],
    ['search 1 --lang en', { LC_MESSAGES: 'zh_TW' }, false],
    ['--lang zh search 1', {}, true],
    ['search --nonsense --lang=zh-CN', {}, true],
  ])('"%s" under %j', async (line, env, isChinese) => {
    const { stdout, stderr } = await run(line, { env });
    expect(CHINESE.test(stdout + stderr)).toBe(isChinese);
  });
});

describe.concurrent('a usage error is one line', () => {
  test.each([
    ['constructor', 'no command “constructor”'],
    ['search', 'Give a board'],
    ['search 101', 'from 1 to 100'],
    ['solve 2001x3', 'from 1 to 2000'],
    ['search 8 --rows 8', 'both --rows and --cols'],
    ['search 8 --start 0,0', 'count from 1'],
    ['search 8 --start 1 1', 'Did not expect “1”'],
    ['search 8 --start --json', '--start needs a value'],
    ['search 8 --limit -5', 'Cannot use “-5” for limit'],
    ['search 8 --strategy bfs', 'dfs, warnsdorff, greedy, reverse'],
    ['search 8 --prune=maybe', 'true, false'],
    ['solve 8 --prune', 'no option “--prune”'],
    ['search 8 --lang fr', 'en, zh'],
    ['count 5 --by-start --start 1,1', 'neither start nor closed'],
    ['play 5 --start 6,6', 'a row from 1 to 5'],
    ['serve --port 65536', '0 to 65,535'],
  ])('%s', async (line, words) => {
    const { status, stdout, stderr } = await run(line);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^knights-tour: .+\n$/);
    expect(stderr).toContain(words);
  });

  const unruly = 'x\x1b[2J\n\x07';
  test.each([[[unruly]], [['solve', unruly]], [['solve', '8', unruly]], [['solve', `--${unruly}`]]])(
    'and never repeats a control character: %j',
    async (words) => {
      expect((await run(words)).stderr).toMatch(/^\P{C}+\n$/u);
    },
  );
});

describe.concurrent('output', () => {
  test('is red for backtracks alone, and only where colour is wanted', async () => {
    const [piped, forced, refused] = await Promise.all(
      [{ CI: '1' }, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }].map(
        async (env) => (await run('search 5 --strategy dfs', { env })).stdout,
      ),
    );
    expect(piped).not.toContain('\x1b');
    expect(refused).toBe(piped);
    expect(forced).toBe(piped.replace('backtracks  16', '\x1b[31m$&\x1b[39m'));
  });

  test.each(['search 6 --all', 'solve 500', 'play 30 --start 1,1 --auto --delay 0'])(
    'of "%s" ends quietly when the pipe closes',
    async (line) => {
      const { child, ended, until } = start(line);
      await until('\n');
      child.stdout.destroy();
      expect(await ended).toMatchObject({ status: 0, stderr: '' });
    },
  );
});
