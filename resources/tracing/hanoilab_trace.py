"""Runs program.py, and writes what it does to the file `events`, an event a line.

Usage: hanoilab_trace.py MOST_STEPS MOST_DEPTH [FOLDER_OF_ITS_MODULES]

An event is its kind, the bytes printed so far, and its own fields, with tabs between them. The
script imports next to nothing, since the student waits for it to start.
"""
import builtins
import os
import sys
import time

PROGRAM = "program.py"
MOST_STEPS, MOST_DEPTH = int(sys.argv[1]), int(sys.argv[2])
IS_FUNCTION, HAS_VARARGS, IS_GENERATOR = 0x01, 0x04, 0x20
SCALARS = (bool, int, float, str, type(None))
LONGEST_VALUE = 40

events = os.open("events", os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0))
output = sys.stdout
real_input = builtins.input
with open(PROGRAM, encoding="utf-8") as file:
    source = file.read()
module = type(sys)("__main__")
module.__file__ = os.path.abspath(PROGRAM)
stack = []  # A generator that has yielded stays here, as the call that it stands for would.
objects = {}  # By id. They are kept alive, so that no id comes twice.
steps = 0
has_read = False
latest_error = None


def tell(kind, *fields):
    if not output.closed:
        output.flush()
    fields = [kind, os.fstat(1).st_size, *fields]
    text = "\t".join(" ".join(str(field).splitlines()).replace("\t", " ") for field in fields)
    os.write(events, text.encode("utf-8", "replace") + b"\n")


def shown(value, levels=2):
    """A value as text, without running any of the student's code."""
    kind = type(value)
    if kind is int and value.bit_length() > 4 * LONGEST_VALUE:
        return "…"
    if kind in SCALARS:
        return repr(value[:LONGEST_VALUE] if kind is str else value)
    if kind in (list, tuple) and levels > 0:
        items = ",".join(shown(item, levels - 1) for item in value[:LONGEST_VALUE])
        return ("[%s]" if kind is list else "(%s)") % items
    try:
        fields = object.__getattribute__(value, "__dict__")
    except AttributeError:
        fields = {}
    names = [field for field in fields.values() if type(field) is str]
    return names[0][:LONGEST_VALUE] if names and isinstance(fields, dict) else kind.__name__


def argument_fields(frame):
    code = frame.f_code
    count = code.co_argcount + code.co_kwonlyargcount + bool(code.co_flags & HAS_VARARGS)
    for name in code.co_varnames[:count]:
        if name not in ("self", "cls"):
            value = frame.f_locals.get(name)
            identity = "" if type(value) in SCALARS else id(objects.setdefault(id(value), value))
            yield from (name, shown(value), identity)


def has_yielded(frame):
    if not frame.f_code.co_flags & IS_GENERATOR:
        return False
    import opcode
    return not opcode.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")


def stop_tracing(why):
    tell("cut", why)
    sys.settrace(None)
    for frame in stack:
        frame.f_trace = None


def note_reading():
    global has_read
    if not has_read and os.lseek(0, 0, os.SEEK_CUR) > 0:
        has_read = True
        tell("read")


def on_step(frame, event, argument):
    global steps, latest_error
    note_reading()
    if event == "line" and frame is stack[-1]:
        steps += 1
        if steps > MOST_STEPS:
            return stop_tracing("steps")
        tell("line", frame.f_lineno)
    elif event == "return" and frame in stack[1:] and not has_yielded(frame):
        while frame in stack:
            stack.pop()
            tell("return")
    elif event == "exception" and argument[1] is not latest_error:
        latest_error = argument[1]
        tell("raise")
    return on_step


def on_call(frame, _event, _argument):
    code = frame.f_code
    is_function = code.co_flags & IS_FUNCTION and not code.co_name.startswith("<")
    if code.co_filename != PROGRAM or (stack and not is_function):
        return None
    return on_step if frame in stack else on_first_step


def on_first_step(frame, event, argument):
    """A generator that is thrown away unused has a frame, but runs no line and is no call."""
    if event != "line":
        return None
    note_reading()
    if len(stack) > MOST_DEPTH:
        return stop_tracing("depth")
    stack.append(frame)
    tell("call", frame.f_code.co_name, frame.f_code.co_firstlineno, *argument_fields(frame))
    return on_step(frame, event, argument)


def patient_input(prompt=""):
    """A line that only waits for Enter, as at the end of many programs, gets it at once."""
    caller = sys._getframe(1)
    lines = source.split("\n") if caller.f_code.co_filename == PROGRAM else []
    only_waits = lines and lines[caller.f_lineno - 1].strip().startswith("input(")
    if only_waits and (prompt or has_read):
        print(prompt)
        return ""
    return real_input(prompt)


def line_of(error):
    line, entry = 0, error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == PROGRAM:
            line = entry.tb_lineno
        entry = entry.tb_next
    return line


def main():
    try:
        code = compile(source, PROGRAM, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", 0) or 0
        return tell("refused", line, type(error).__name__ + ": " + str(getattr(error, "msg", error)))
    sys.path[1:1] = sys.argv[3:]
    sys.argv[:] = [PROGRAM]
    sys.modules["__main__"] = module
    builtins.input = patient_input
    time.sleep = lambda seconds: None
    sys.settrace(on_call)
    try:
        exec(code, module.__dict__)
    except SystemExit:
        pass
    except BaseException as error:
        sys.settrace(None)
        return tell("crashed", line_of(error), type(error).__name__ + ": " + str(error)[:200])
    sys.settrace(None)
    tell("ended")


tracer = sys.modules["__main__"]  # Its globals must outlive its place in sys.modules.
main()
