"""Reads catalogues with Babel, and refuses one that could fail or mislead in a call."""

from __future__ import annotations

import io
import json
from contextlib import suppress
from functools import partial
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from string import Formatter
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_decimal

from ...core.errors import BadInput, quoted
from ..language import Language


def read_language(tag: str, files: list[tuple[str, Path]]) -> Language:
    """Each file comes with its own tag. A sentence is taken from the first that has it."""
    translations = NullTranslations()
    for own_tag, path in files:
        translations.add_fallback(_compiled(read_catalogue(own_tag, path), path))
    locale = _locale(tag)
    if locale is None or locale.language == "en":
        return Language(translations)

    def join(items: list[str], style: Any) -> str:
        return format_list(items, style, locale)

    return Language(translations, join, partial(format_decimal, locale=locale))


def read_catalogue(tag: str, path: Path) -> Catalog:
    try:
        data = path.read_bytes()
        text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
        catalogue = read_po(io.StringIO(text), _locale(tag), abort_invalid=True)
    except OSError as error:
        raise BadInput(str(path), f"cannot read the file: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}:{line}", "this is not UTF-8; save the file as UTF-8") from None
    except PoFileError as error:
        problem = f"{quoted(str(error.line))} is not a line of a gettext catalogue"
        raise BadInput(f"{path}:{error.lineno + 1}", problem) from None
    except (ValueError, LookupError) as error:
        raise BadInput(str(path), f"this is not a gettext catalogue: {error}") from None
    for number, written in enumerate(map(str.strip, text.split("\n")), 1):
        # Babel would take the line's last letter for its closing quote.
        if written and not written.startswith("#") and not written.endswith('"'):
            raise BadInput(f"{path}:{number}", f"{quoted(written)} does not end in a quote")
    if not len(catalogue):
        raise BadInput(str(path), "it has no sentences")
    catalogue.charset = "utf-8"
    for message in catalogue:
        if message.id and not message.fuzzy and (problem := _fault(message)):
            raise BadInput(f"{path}:{message.lineno}", problem)
    return catalogue


def placeholders(text: str) -> set[str]:
    """As they are written, so that `{seat!r}` and `{seat.x}` are not `{seat}`."""
    return {
        f"{{{name}{'!' + conversion if conversion else ''}{':' + spec if spec else ''}}}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def forms(texts: Any) -> list[str]:
    """A message's `id` or `string`, whether or not it has a plural."""
    return list(texts) if isinstance(texts, list | tuple) else [texts or ""]


def _fault(message: Message) -> str:
    """A translation that named another value could fail, or show a card that the English hides."""
    optional = {"{count}"} if message.pluralizable else set()
    strings = forms(message.string)
    if any(strings) and not all(strings):
        return f"{quoted(forms(message.id)[0])} lacks one of its {len(strings)} plural forms"
    for text in filter(None, strings):
        try:
            wanted, found = placeholders(forms(message.id)[-1]), placeholders(text)
        except ValueError:
            return f"{quoted(text)} has a brace with no partner"
        if extra := found - wanted - optional:
            return f"{quoted(text)} has {min(extra)}, which the English does not"
        if missing := wanted - found - optional:
            return f"{quoted(text)} lacks {min(missing)}"
    return ""


def _compiled(catalogue: Catalog, path: Path) -> GNUTranslations:
    # Babel would fill an untranslated plural with English, which would hide the fallback's.
    for message in [each for each in catalogue if each.id and not any(forms(each.string))]:
        catalogue.delete(message.id, message.context)
    compiled = io.BytesIO()
    try:
        write_mo(compiled, catalogue)
        compiled.seek(0)
        translations = GNUTranslations(compiled)
        for count in range(200):
            translations.ngettext("", "", count)
    except (ValueError, ArithmeticError, LookupError) as error:
        raise BadInput(str(path), f"its Plural-Forms cannot be used: {error}") from None
    return translations


def _locale(tag: str) -> Locale | None:
    """The nearest whose lists, numbers and plurals Unicode describes."""
    parts = tag.split("-")
    for count in range(len(parts), 0, -1):
        with suppress(ValueError, UnknownLocaleError):
            return Locale.parse("_".join(parts[:count]))
    return None
