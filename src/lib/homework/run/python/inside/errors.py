"""Turns an exception into a message at the student's line. words.ts has a sentence for each kind."""

import ast
import re
import traceback
import unicodedata
from itertools import islice

from .channel import PROGRAM_FILE, message

LONGEST_DETAIL = 300

# The type, a pattern for its text, and the kind. The pattern's groups are the details.
KINDS = [
    (TabError, "", "tabs"),
    (IndentationError, "expected an indented block", "indent-missing"),
    (IndentationError, "", "indentation"),
    (SyntaxError, r"invalid non-printable character (U\+\w+)", "odd-space"),
    (SyntaxError, "expected ':'", "missing-colon"),
    (SyntaxError, "Missing parentheses in call to 'print'", "old-print"),
    (SyntaxError, "'(.)' was never closed", "unclosed"),
    (SyntaxError, "Maybe you meant '=='", "single-equals"),
    (UnboundLocalError, "variable '(.+?)'", "unbound-local"),
    (NameError, "name '(raw_input|xrange)' is not defined", "old-name"),
    (NameError, "name '(.+?)' is not defined", "unknown-name"),
    (TypeError, "'str' and 'int'|'int' and 'str'|concatenate str \\(not \"int\"\\)", "text-and-number"),
    (TypeError, "'str' object cannot be interpreted as an integer|slices, not str", "text-and-number"),
    (TypeError, "multiply sequence by non-int of type 'str'", "text-and-number"),
    (TypeError, "'float' object cannot be interpreted as an integer|slices, not float", "fraction-index"),
    (TypeError, "NoneType", "none-value"),
    (ValueError, r"for int\(\) with base 10: '\s*(-?\d+(?:\s+-?\d+)+)\s*'", "several-numbers"),
    (ValueError, r"for int\(\) with base 10: ['\"](.*?)['\"]?$", "not-a-number"),
    (ValueError, r"not enough values to unpack \(expected (\d+), got (\d+)", "too-few-values"),
    (ValueError, r"too many values to unpack \(expected (\d+)", "too-many-values"),
    (RecursionError, "", "recursion"),
    (MemoryError, "", "memory"),
    (OverflowError, "index-sized integer|C ssize_t", "memory"),
    (OSError, "No space left", "memory"),
    (EOFError, "", "end-of-input"),
    (FileNotFoundError, "directory: '(.*)'", "no-file"),
]

NUMBERS_FOR_INT = r"for int\(\) with base 10: '([-\d\s,，、]+)'"

DRAWING_MODULES = {
    "matplotlib",
    "pylab",
    "turtle",
    "tkinter",
    "_tkinter",
    "Tkinter",
    "pygame",
    "PyQt5",
    "PyQt6",
}
WIDE_MARKS = {
    "。": ".",
    "“": '"',
    "”": '"',
    "‘": "'",
    "’": "'",
    "【": "[",
    "】": "]",
    "、": ",",
    "—": "-",
    "−": "-",
}


def _last_call(error):
    last, step = None, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == PROGRAM_FILE:
            last = step
        step = step.tb_next
    return last


def _failed_index(step, source):
    """The expression that failed, and the values of the whole numbers in it: `board[x][y]` and `x = 8, y = 3`."""
    frame = step.tb_frame
    span = next(islice(frame.f_code.co_positions(), step.tb_lasti // 2, None))
    for node in ast.walk(ast.parse(source)):
        if type(node) is ast.Subscript and span == (
            node.lineno,
            node.end_lineno,
            node.col_offset,
            node.end_col_offset,
        ):
            known = {**frame.f_globals, **frame.f_locals}
            names = sorted((n for n in ast.walk(node) if type(n) is ast.Name), key=lambda n: n.col_offset)
            values = {
                n.id: known[n.id] for n in names if type(known.get(n.id)) is int and abs(known[n.id]) < 1e18
            }
            return ast.unparse(node), ", ".join(f"{name} = {value}" for name, value in values.items())
    return "", ""


def _separator(step, source):
    """What the failed line splits its text at. Empty if it splits none, or we cannot tell."""
    line = source.split("\n")[step.tb_lineno - 1]
    found = re.search(r"""\.split\(\s*(?:(['"])([^'"\\]+)\1\s*)?\)""", line)
    return (found[2] or " ") if found else ""


def _kind_of(error, text, step, source):
    if isinstance(error, ModuleNotFoundError):
        name = (error.name or "").partition(".")[0]
        if name == "numpy":
            return ["no-numpy"]
        return ["no-drawing" if name in DRAWING_MODULES else "no-module", name.removeprefix("_")]
    if isinstance(error, IndexError) and "index out of range" in text and step:
        return ["index-range", *_failed_index(step, source)]
    if isinstance(error, SyntaxError) and (found := re.match("invalid character '(.)'", text)):
        plain = WIDE_MARKS.get(found[1]) or unicodedata.normalize("NFKC", found[1])
        if plain.isascii():
            return ["full-width", found[1], plain]
    if isinstance(error, ValueError) and step and (found := re.search(NUMBERS_FOR_INT, text)):
        numbers, separator = found[1].strip(), _separator(step, source)
        if comma := re.search("[,，、]", numbers):
            return ["comma", numbers, comma[0], separator]
        if separator.strip() and " " in numbers:
            return ["other-separator", numbers, separator]
    for kind_of_error, pattern, kind in KINDS:
        if isinstance(error, kind_of_error) and (found := re.search(pattern, text)):
            return [kind, *found.groups()]
    return ["other"]


def message_for(error, source):
    step = _last_call(error)
    is_syntax = isinstance(error, SyntaxError)
    line = step.tb_lineno if step else error.lineno if is_syntax else None
    # Only this gives Python's "Did you mean".
    summary = traceback.TracebackException(
        type(error), error, step, limit=1, lookup_lines=False, compact=True
    )
    said = [each for each in summary.format_exception_only() if not each.startswith(" ")]
    kind, *details = _kind_of(error, str(error.msg) if is_syntax else said[0].strip(), step, source)
    details = [detail[:LONGEST_DETAIL] for detail in details]
    return message(kind, line, *details, original=said[0].strip()[:LONGEST_DETAIL])
