"""Bring the catalogues up to date with the source, and start one for each code that is named."""

import argparse
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from cardbot.wording.catalogs import read_catalog, typed_entries
from cardbot.wording.languages import LOCALES
from tools import messages

_HEADER = """\
# Cardbot in {language}. CONTRIBUTING.md says how to translate.
# Model-translated, and not yet read by a native speaker."""


def update(path: Path, template: Catalog) -> None:
    if path.exists():
        catalog = read_catalog(path)
    else:
        catalog = Catalog(path.stem, project="Cardbot", fuzzy=False)
        catalog.header_comment = _HEADER.format(language=catalog.locale.english_name)  # type: ignore
    # A language's own phrases outlast a change to the English ones.
    typed = dict(typed_entries())
    kept = {each.context: each.string for each in catalog if each.context in typed}
    catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalog:
        message.string = kept.get(message.context or "", message.string)
        message.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="such as it or pt_BR")
    named = [LOCALES / f"{code}.po" for code in parser.parse_args().codes]
    template = messages.template()
    for path in named or sorted(LOCALES.glob("*.po")):
        update(path, template)
        print(f"Updated {path.relative_to(messages.ROOT)}")


if __name__ == "__main__":
    main()
