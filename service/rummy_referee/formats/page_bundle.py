"""Joins the page's JavaScript modules into one script, for a file that can load nothing."""

from __future__ import annotations

import re
from importlib.resources import files
from typing import Final

# The only forms of import and export that the page's modules use.
_IMPORT: Final = re.compile(r'^import (\{[^}]*\}) from "\./([\w-]+\.js)";$', re.MULTILINE)
_EXPORT: Final = re.compile(
    r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE
)


def page_text(path: str) -> str:
    return files("rummy_referee.page").joinpath(path).read_text(encoding="utf-8")


def bundle(entry: str) -> str:
    """The module and all that it imports, each in a scope of its own, imports first."""
    scopes: dict[str, str] = {}
    _add(entry, scopes)
    return "const modules = {};\n" + "".join(scopes.values())


def _add(name: str, scopes: dict[str, str]) -> None:
    if name in scopes:
        return
    source = page_text(f"scripts/{name}")
    for _, imported in _IMPORT.findall(source):
        _add(imported, scopes)
    exported = ", ".join(each for _, each in _EXPORT.findall(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(r'const \1 = modules["\2"];', source))
    scopes[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {exported} }};\n}})();\n'
