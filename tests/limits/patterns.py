"""Find every regular expression in the source, and ask recheck whether it takes linear time.

recheck reads JavaScript's patterns, and models one search. So each of Python's is translated, and
then wrapped in a pattern whose one search does the work of the call that uses it.
"""

import ast
import fcntl
import importlib
import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path
from re import _parser
from typing import NamedTuple

from tests.support.paths import ROOT

CHECKER = Path(__file__).with_name("checker")
_EVERY_MATCH = r"^(?:{}|[^])*"
_WRAPPERS = {
    "fullmatch": "^(?:{})$",
    "match": "^(?:{})",
    "search": "{}",
    **dict.fromkeys(("findall", "finditer", "split", "sub", "subn"), _EVERY_MATCH),
}
_PLACES = {"BEGINNING_STRING": "^", "END_STRING": "$", "BOUNDARY": r"\b", "NON_BOUNDARY": r"\B"}


class Pattern(NamedTuple):
    line: int
    #: This is the pattern as its author wrote it, or the expression that could not be worked out.
    written: str
    #: These are what recheck is given. The source is None if the pattern is not known.
    source: str | None
    flags: str = ""


def source_files():
    """Return the code that reads other people's text. The builder reads only our own files."""
    found = (
        path for top in ("game", "print", "web") for path in (ROOT / top).glob("dothall*/**/*")
    )
    built = [ROOT / "web/dothall_host" / folder for folder in ("builder", "site")]
    return sorted(
        path
        for path in found
        if path.suffix in (".py", ".js", ".mjs") and not any(map(path.is_relative_to, built))
    )


def patterns_in(paths):
    """Return the patterns of each file."""
    scripts = [path for path in paths if path.suffix != ".py"]
    found = dict(zip(scripts, in_scripts([one.read_text("utf-8") for one in scripts]), strict=True))
    for path in set(paths) - set(scripts):
        text, name = path.read_text("utf-8"), path.relative_to(ROOT).with_suffix("").parts[1:]
        if re.search(r"(?m)^ *(import|from) re\b|\bpattern=", text):
            found[path] = in_python(text, vars(importlib.import_module(".".join(name))))
    return found


def in_scripts(texts):
    return [
        [
            Pattern(line, source or "RegExp(…)", *_as_used(source, flags))
            for line, source, flags in one
        ]
        for one in _node("find.mjs", texts)
    ]


def _as_used(source, flags):
    repeated = source and "g" in flags
    return _EVERY_MATCH.format(source) if repeated else source, flags.replace("g", "")


def in_python(text, names):
    """Return the patterns in a module's text. `names` are its globals, once it has been run."""
    found = []
    for expression, flags, uses in _calls([*ast.walk(ast.parse(text))]):
        try:
            for written in _values(expression, names):
                tree = _parser.parse(written, _evaluated(flags, names) if flags else 0)
                source = _Translation(tree.state.flags).of(tree)
                # Without a repeat, a pattern does a fixed amount of work at each character.
                if not re.search(r"[*+{]", source):
                    continue
                case = "i" if tree.state.flags & re.IGNORECASE else ""
                wrapped = sorted({_WRAPPERS[use].format(source) for use in uses})
                found += [Pattern(expression.lineno, written, one, case) for one in wrapped]
        except NameError:
            found.append(Pattern(expression.lineno, ast.unparse(expression), None))
    return found


def _calls(nodes):
    """Yield each pattern's expression, that of its flags, and the methods that use it."""
    methods, compiled_as = defaultdict(set), {}
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name(name), method) if method in _WRAPPERS:
                methods[name].add(method)
            case ast.Assign([ast.Name(name)], value) if name.startswith("_"):
                compiled_as[value] = name
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(ast.Name("re"), use), [pattern, *more], named) if (
                use in _WRAPPERS or use == "compile"
            ):
                given = [*more, *(one.value for one in named)]
                flags = next((one for one in given if _are_flags(one)), None)
                # Another module may use a pattern in any way, unless its name is private.
                uses = methods.get(compiled_as.get(node), _WRAPPERS) if use == "compile" else [use]
                yield pattern, flags, uses
            case ast.keyword("pattern", pattern):  # msgspec searches with these.
                yield pattern, None, ["search"]
            case ast.ImportFrom("re"):
                yield ast.copy_location(ast.Name("from re import"), node), None, []


def _are_flags(node):
    return bool(re.fullmatch(r"re\.[A-Z]+( \| re\.[A-Z]+)*", ast.unparse(node)))


def _values(node, names):
    """Return each text that an expression can give, or raise NameError if that is not known."""
    match node:
        case ast.IfExp(_, one, other):
            return _values(one, names) + _values(other, names)
        case ast.BinOp(left, ast.Add(), right):
            return [a + b for a in _values(left, names) for b in _values(right, names)]
        case ast.JoinedStr([first, *rest]):
            ends = _values(ast.JoinedStr(rest), names) if rest else [""]
            return [start + end for start in _values(first, names) for end in ends]
        case ast.FormattedValue(value):
            return _values(value, names)
        case ast.Call(ast.Attribute(ast.Name("re"), "escape")):
            return ["word"]
        case ast.Name(name) if name not in names:
            raise NameError(name)
    value = _evaluated(node, names)
    return [value.decode("latin-1") if isinstance(value, bytes) else str(value)]


def _evaluated(node, names):
    return eval(ast.unparse(node), dict(names))


class _Translation:
    """Writes Python's parse of a pattern as JavaScript. Its classes, such as \\w, become ASCII."""

    def __init__(self, flags):
        self._flags, self._groups, self._numbers = flags, 0, {}

    def of(self, tree):
        return "".join(self._part(str(kind), value) for kind, value in tree)

    def _part(self, kind, value):
        match kind, value:
            case "LITERAL", _:
                plain = value < 128 and chr(value).isalnum()
                return chr(value) if plain else rf"\u{min(value, 0xFFFF):04x}"
            case "NOT_LITERAL", _:
                return f"[^{self._part('LITERAL', value)}]"
            case "ANY", _:
                return "[^]" if self._flags & re.DOTALL else r"[^\n]"
            case "IN", _:
                return f"[{self.of(value)}]"
            case "NEGATE", _:
                return "^"
            case "RANGE", _:
                return "-".join(self._part("LITERAL", end) for end in value)
            case "CATEGORY", _:
                letter = str(value).rpartition("_")[2][0]
                return "\\" + (letter if "NOT" in str(value) else letter.lower())
            case "AT", _:
                ends = (r"(?<![^\n])", r"(?![^\n])") if self._flags & re.MULTILINE else "^$"
                places = _PLACES | dict(zip(("BEGINNING", "END"), ends, strict=True))
                return places[str(value).removeprefix("AT_")]
            case "BRANCH", (_, ways):
                return f"(?:{'|'.join(map(self.of, ways))})"
            case "SUBPATTERN", (number, _, _, inside):
                self._numbers[number] = self._new_group()
                return f"({self.of(inside)})"
            case "GROUPREF", _:
                return rf"(?:\{self._numbers[value]})"
            case "MAX_REPEAT" | "MIN_REPEAT", (least, most, inside):
                counts = f"{{{least},{'' if most is _parser.MAXREPEAT else most}}}"
                counts = {"{0,}": "*", "{1,}": "+", "{0,1}": "?"}.get(counts, counts)
                return f"(?:{self.of(inside)}){counts}{'?' if kind == 'MIN_REPEAT' else ''}"
            case "POSSESSIVE_REPEAT", _:
                return self._part("ATOMIC_GROUP", [("MAX_REPEAT", value)])
            case "ATOMIC_GROUP", _:
                # JavaScript has no such group, but it never backtracks into a lookahead.
                number = self._new_group()
                return rf"(?:(?=({self.of(value)}))\{number})"
            case "ASSERT" | "ASSERT_NOT", (direction, inside):
                sign = "<" * (direction < 0) + ("=" if kind == "ASSERT" else "!")
                return f"(?{sign}{self.of(inside)})"
        raise NotImplementedError(f"{kind} has no translation yet.")

    def _new_group(self):
        self._groups += 1
        return self._groups


def faults_of(patterns):
    """Return what is wrong with each pattern that is not known to take linear time."""
    asked = sorted({(one.source, one.flags) for one in patterns if one.source is not None})
    verdicts = dict(zip(asked, _node("check.mjs", asked), strict=True))
    unknown = "not known: build it from the module's constants and re.escape"
    faults = {one: verdicts.get((one.source, one.flags), unknown) for one in patterns}
    return {one: fault for one, fault in faults.items() if fault}


def _install():
    """Install the checker's packages once, however many processes are testing."""
    stamp = CHECKER / "node_modules/.installed"
    with (CHECKER / "package-lock.json").open("rb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        wanted = lock.read()
        if not stamp.is_file() or stamp.read_bytes() != wanted:
            command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
            subprocess.run(command, cwd=CHECKER, check=True)
            stamp.write_bytes(wanted)


def _node(script, given):
    _install()
    command = ["node", CHECKER / script]
    done = subprocess.run(command, input=json.dumps(given).encode(), stdout=subprocess.PIPE)
    done.check_returncode()
    return json.loads(done.stdout)
