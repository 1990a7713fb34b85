"""Runs a listing under sys.settrace, and prints each event of its shown functions as JSON.
Usage: trace_listing.py LISTING.py ARGUMENTS..."""
import io
import json
import sys
from pathlib import Path

sys.argv.pop(0)
source = Path(sys.argv[0]).read_text(encoding="utf-8")
lines = source.split("\n")
shown = range(lines.index("# @show") + 2, lines.index("# @hide") + 1)
names = {"__name__": "__main__"}
events, stack = [], []


def written(name, value, n):
    """As the window writes a value that Python has no short way to."""
    if isinstance(value, dict):
        return "goal"
    if name == "goal":
        return "".join("1" if ring in value else "0" for ring in range(1, n + 1)) or "–"
    if name == "spares":
        return "".join(sorted(value)) or "–"
    return str(value)


def trace(frame, event, _):
    code = frame.f_code
    if code.co_filename != "listing" or code.co_firstlineno not in shown:
        return None
    if event == "call":
        values = frame.f_locals
        arguments = (f"{name}={written(name, values[name], values.get('n'))}"
                     for name in code.co_varnames[:code.co_argcount])
        stack.append((frame, f"{code.co_name}({', '.join(arguments)})"))
    elif event == "return":
        stack.pop()
    events.append({"event": event, "printed": sys.stdout.getvalue(),
                   "stack": [f"{call} at {lines[each.f_lineno - 1].split('  # @')[0].strip()}"
                             for each, call in stack]})
    return trace


sys.stdout = io.StringIO()
sys.settrace(trace)
exec(compile(source, "listing", "exec"), names)
sys.settrace(None)
json.dump(events, sys.__stdout__)
