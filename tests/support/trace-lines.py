"""Runs the program on standard input, and prints as JSON its state after each line of `visit`."""

import contextlib
import io
import json
import sys

states = []
# The line that each frame has begun, by frame. Python reports a line before it runs, and we want the state after.
begun = {}


def record(frame, line, returned=None):
    frames = []
    caller = frame
    while caller.f_code.co_name == "visit":
        names = caller.f_locals
        target = [names["r"], names["c"]] if "r" in names else None
        frames.insert(0, {**{name: names.get(name) for name in ("row", "col", "number", "k")}, "target": target})
        caller = caller.f_back
    board, rows, cols = (frame.f_globals[name] for name in ("board", "rows", "cols"))
    text = lines[line - 1]
    states.append({
        "line": line - frame.f_code.co_firstlineno,
        "frames": frames,
        "returned": returned,
        "found": frame.f_locals.get("found") if "found =" in text and begun[frame] is not None else None,
        "board": [row[1:cols + 1] for row in board[1:rows + 1]],
    })


def trace(frame, event, value):
    if frame.f_code.co_name != "visit":
        return None
    if event == "call":
        caller = frame.f_back
        if caller in begun:
            # The caller's line is seen twice: now, as it waits, and again when it has its answer.
            line, begun[caller] = begun[caller], None
            record(caller, line)
            begun[caller] = line
        begun[frame] = frame.f_code.co_firstlineno
    else:
        record(frame, begun[frame], value if event == "return" else None)
        begun[frame] = frame.f_lineno
    return trace


source = sys.stdin.read()
lines = source.splitlines()
with contextlib.redirect_stdout(io.StringIO()):
    sys.settrace(trace)
    exec(compile(source, "visit.py", "exec"), {})
    sys.settrace(None)
print(json.dumps({"states": states}))
