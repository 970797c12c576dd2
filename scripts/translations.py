"""`make translations`: extracts the sentences, and brings each shipped catalogue up to date."""

from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from rummy_referee.languages.catalogues.shelf import FOLDER, SHIPPED
from rummy_referee.languages.tiles import in_tiles
from rummy_referee.languages.values import VALUES
from scripts.sentences import PACKAGE, names_in, written

TEMPLATE = FOLDER / "messages.pot"
# Fixed, so that extracting the same sentences again changes no file.
_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def extracted() -> Catalog:
    """With notes for a translator: each sentence's code, and what its values are."""
    catalogue = Catalog(
        project="rummy-referee",
        version="",
        header_comment="# The sentences that rummy-referee says to players.",
        msgid_bugs_address="none",
        creation_date=_DATE,
        fuzzy=False,
    )
    for each in written():
        is_phrase = each.path.name == "phrases.py"
        names = [] if is_phrase else sorted(names_in(each.forms[-1]) - {"seat", "card", "cards"})
        place = each.path.relative_to(PACKAGE).as_posix()
        notes = [each.code] * bool(each.code) + [f"{name}: {VALUES[name][1]}" for name in names]
        # A game's own sentences name its own pieces, and no table of tiles has a pack of 52.
        has_no_twin = place.startswith("games/") or "52 cards" in each.forms[0]
        twin = each.forms if has_no_twin else list(map(in_tiles, each.forms))
        for forms in (each.forms, twin):
            catalogue.add(
                tuple(forms) if len(forms) > 1 else forms[0],
                locations=[(place, 0)],
                auto_comments=notes,
            )
    return catalogue


def save(catalogue: Catalog, path: Path) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=1000, ignore_obsolete=True, no_location=path != TEMPLATE)


def main() -> None:
    template = extracted()
    save(template, TEMPLATE)
    for path in SHIPPED.values():
        with path.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
        catalogue.update(template)
        for message in catalogue:
            message.auto_comments = []
        save(catalogue, path)


if __name__ == "__main__":
    main()
