"""Say what is missing or wrong in the catalogues, or in those whose codes are named."""

import argparse
import re
import sys
from collections.abc import Iterator

from babel.messages import Catalog, Message

from cardbot.wording import ENGLISH
from cardbot.wording.catalogs import Translation, added_phrases, blanks_in, forms_of, read_catalog
from cardbot.wording.languages import LOCALES
from cardcore.parsing.phrases import folded
from tools import messages

_COMMAND = re.compile(r"`!.+?`")


def faults_in(catalog: Catalog, template: Catalog) -> Iterator[str]:
    for english in template:
        if english.id:
            name = forms_of(english.id)[0]
            for fault in _faults_of(catalog.get(name, english.context), english, catalog):
                yield f"{fault}: {name!r}" + (f" ({english.context})" if english.context else "")
    yield from _double_meanings(catalog)
    language = Translation(catalog)
    for description in dict.fromkeys(map(language.word, messages.slash_descriptions())):
        if len(description) > messages.LONGEST_DESCRIPTION:
            yield f"Too long for a slash command, at {len(description)}: {description!r}"


def _faults_of(message: Message | None, english: Message, catalog: Catalog) -> Iterator[str]:
    forms = forms_of(message.string) if message and not message.fuzzy else []
    if not any(forms):
        yield "Not translated"
        return
    if english.pluralizable and (len(forms) != catalog.num_plurals or not all(forms)):
        yield f"Needs {catalog.num_plurals} plural forms"
        return
    originals = forms_of(english.id)
    for index, form in enumerate(forms):
        original = originals[min(index, len(originals) - 1)]
        is_singular = english.pluralizable and index == 0
        free = {"count"} if is_singular else set[str]()
        try:
            if blanks_in(form) - free != blanks_in(original) - free:
                yield f"Needs the blanks {sorted(blanks_in(original))}"
        except ValueError as error:
            yield f"Has a broken blank ({error})"
        if sorted(_COMMAND.findall(form)) != sorted(_COMMAND.findall(original)):
            yield f"Needs the commands {_COMMAND.findall(original)}, unchanged"


def _double_meanings(catalog: Catalog) -> Iterator[str]:
    seen: dict[tuple[str, str], str] = {}
    for (group, meaning), phrases in added_phrases(catalog).items():
        for phrase in phrases:
            first = ENGLISH.phrases.meaning(group, phrase) or meaning
            if (other := seen.setdefault((group, folded(phrase)), first)) != meaning:
                yield f"{phrase!r} means both {group}/{other} and {group}/{meaning}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="such as de or pt_BR")
    named = [LOCALES / f"{code}.po" for code in parser.parse_args().codes]
    template, status = messages.template(), 0
    for path in named or sorted(LOCALES.glob("*.po")):
        faults = list(faults_in(read_catalog(path), template))
        print(*faults, f"{path.name}: {len(faults)} to fix", sep="\n")
        status |= bool(faults)
    return status


if __name__ == "__main__":
    sys.exit(main())
