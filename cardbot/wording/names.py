"""The names of languages, from Unicode's CLDR, so that a new one needs no edit to the others."""

from collections.abc import Iterable, Iterator

from babel import Locale, UnknownLocaleError


def own_name(code: str) -> str:
    name = next(names_of(code, [code]), code)
    return name[0].upper() + name[1:]


def names_of(code: str, readers: Iterable[str]) -> Iterator[str]:
    """Yield what each of the `readers` calls it, such as "Portuguese (Brazil)" and "Portuguese"."""
    for reader in readers:
        try:
            locale, other = Locale.parse(code), Locale.parse(reader)
        except (UnknownLocaleError, ValueError):  # a misnamed file
            continue
        yield from filter(None, [locale.get_display_name(other), locale.get_language_name(other)])
