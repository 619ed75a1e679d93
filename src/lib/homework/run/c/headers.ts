// Stand-ins for the headers of Visual C++, Dev-C++ and GCC. What they declare is supplied by system.ts.

const declared = (text: string): string =>
  `#pragma once\n#ifdef __cplusplus\nextern "C" {\n#endif\n${text}\n#ifdef __cplusplus\n}\n#endif\n`;

const CONIO = declared(`
int getch(void), _getch(void), getche(void), _getche(void), kbhit(void), _kbhit(void);
#define clrscr() ((void)0)`);

/** A console's colours, title and cursor are accepted, and have no effect. */
const WINDOWS =
  '#include <stdlib.h>\n#include <string.h>\n' +
  declared(`
typedef int BOOL; typedef short SHORT; typedef unsigned short WORD; typedef unsigned UINT;
typedef unsigned long DWORD; typedef void *HANDLE; typedef long long LONGLONG;
typedef struct { SHORT X, Y; } COORD;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct { LONGLONG QuadPart; } LARGE_INTEGER;
#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
enum { STD_OUTPUT_HANDLE, CP_UTF8, FOREGROUND_BLUE, FOREGROUND_GREEN, FOREGROUND_RED, FOREGROUND_INTENSITY };
enum { BACKGROUND_BLUE, BACKGROUND_GREEN, BACKGROUND_RED, BACKGROUND_INTENSITY };
void Sleep(DWORD);
DWORD GetTickCount(void);
static inline BOOL windows_ignore(int count, ...) { return 1; }
#define GetStdHandle(which) ((HANDLE)0)
#define QueryPerformanceFrequency(p) ((p)->QuadPart = 1000)
#define QueryPerformanceCounter(p) ((p)->QuadPart = GetTickCount())
${['TextAttribute', 'CursorPosition', 'CursorInfo', 'Title', 'OutputCP', 'CP']
  .map((name) => `#define SetConsole${name}(...) windows_ignore(0)`)
  .join('\n')}`);

/** As on Windows, `clock()` counts milliseconds. */
const TIME =
  '#include_next <time.h>\n#undef CLOCKS_PER_SEC\n#define CLOCKS_PER_SEC 1000\n#define CLK_TCK 1000\n';

/** Not the whole library, which would take several times as long to compile. */
const USUAL_LIBRARY = [
  ...['iostream', 'iomanip', 'string', 'vector', 'stack', 'queue', 'algorithm', 'map', 'set', 'array'],
  ...['cstdio', 'cstdlib', 'cstring', 'cmath', 'ctime', 'climits', 'cassert'],
];

const including = (...names: string[]): string => names.map((name) => `#include <${name}>\n`).join('');
const VISUAL_STUDIO = `${including('stdio.h')}#define _tmain main\ntypedef char _TCHAR;\n`;

/** What the old Visual C++ has in its standard headers. The textbooks' stacks end with `exit(OVERFLOW)`. */
const VISUAL_C = `${including('stdio.h', 'string.h')}
#define OVERFLOW 3
#define __int64 long long
#define _sleep(milliseconds) ((void)0)
#define gets(text) (fgets(text, 1000, stdin) ? (text[strcspn(text, "\\n")] = 0, text) : 0)
#define itoa(number, text, base) (sprintf(text, "%d", number), text)
`;

export const HEADERS = {
  'conio.h': CONIO,
  'windows.h': WINDOWS,
  'Windows.h': including('windows.h'),
  'time.h': TIME,
  'stdafx.h': VISUAL_STUDIO,
  'StdAfx.h': VISUAL_STUDIO,
  'pch.h': '',
  'SDKDDKVer.h': '',
  'tchar.h': VISUAL_STUDIO,
  'visual-c.h': VISUAL_C,
  'dos.h': '',
  'process.h': including('stdlib.h'),
  'iostream.h': `${including('iostream')}using namespace std;\n`,
  'iomanip.h': including('iomanip'),
  bits: { 'stdc++.h': including(...USUAL_LIBRARY) },
};

/** What other compilers let a program use without its header, by the header that it needs here. */
export const HEADER_OF: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries({
    'stdio.h': 'printf scanf puts putchar getchar fflush sprintf fprintf stdin stdout',
    'stdlib.h': 'system exit malloc calloc realloc free rand srand abs qsort atoi NULL',
    'string.h': 'memset memcpy strcmp strcpy strlen',
    'time.h': 'time clock clock_t time_t CLOCKS_PER_SEC',
    'math.h': 'sqrt pow fabs',
    'limits.h': 'INT_MAX INT_MIN',
    'stdbool.h': 'bool true false',
    'conio.h': 'getch _getch',
    'windows.h': 'Sleep',
    'visual-c.h': 'OVERFLOW __int64 _sleep gets itoa',
    chrono: 'chrono',
    functional: 'function',
    sstream: 'stringstream',
    list: 'list',
    deque: 'deque',
    tuple: 'tuple tie make_tuple',
    bitset: 'bitset',
    numeric: 'accumulate iota',
    random: 'mt19937 random_device',
    unordered_map: 'unordered_map',
    unordered_set: 'unordered_set',
  }).flatMap(([header, names]) => names.split(' ').map((name) => [name, header])),
);
