"""Telling titles, header rows and list markers from entries."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from parlour.decks.report import MAX_COLUMNS
from parlour.decks.table import Table, cell_at, filled
from parlour.engine.cards import DeckKind

_NAMES_BY_ROLE = {
    "words": """word words term terms expression vocab vocabulary front phrase headword lemma
        wort wörter begriff begriffe vokabel vokabeln vorderseite mot mots terme palabra palabras
        término parola parole palavra palavras woord woorden słowo kelime слово слова מילה كلمة
        単語 单词 词语 單詞 단어""",
    "people": """name names fullname person people personality personalities character characters
        celebrity celebrities guest guests nom nombre nome naam personne persona имя שם الاسم 名前
        姓名 이름""",
    "questions": """question questions prompt prompts frage fragen pregunta preguntas domanda
        pergunta vraag вопрос 質問 问题 질문""",
    "text": "text card cards entry entries item items tile tiles",
    "category": """category categories group topic theme kategorie thema catégorie thème categoría
        categoria categorie tema категория""",
    "aliases": "alias aliases aka alsoknownas nickname nicknames synonym synonyms othernames",
    "note": "note notes description hint comment comments bio notiz hinweis nota",
    "aside": """id guid uuid no nr num number index rank count frequency freq year date tag tags
        level lesson chapter unit week difficulty type pos partofspeech gender article url link
        image audio source meaning meanings definition definitions translation translations back
        gloss example examples sentence reading pronunciation ipa romaji pinyin furigana
        occupation profession nationality born age score points status bedeutung übersetzung
        rückseite artikel beispiel traduction définition traducción definición significado
        traduzione tradução vertaling перевод 意味 読み 拼音 뜻""",
    "other": """english german french spanish italian portuguese dutch russian polish swedish
        turkish greek latin hebrew arabic hindi japanese chinese korean vietnamese thai czech
        danish norwegian finnish hungarian ukrainian indonesian deutsch englisch französisch
        spanisch latein français anglais allemand espagnol español inglés italiano inglese
        português inglês nederlands engels polski svenska русский английский 日本語 英語 中文 한국어
        hiragana katakana kanji kana hanzi simplified traditional title label value key answer
        country capital show firstname singular plural infinitive""",
    "surname": "surname lastname familyname nachname apellido cognome",
}
_ROLES = {name: role for role, names in _NAMES_BY_ROLE.items() for name in names.split()}
_LANGUAGE_CODES = {"en", "de", "fr", "es", "it", "pt", "nl", "ru", "pl", "ja", "zh", "ko"}
CARD_ROLES = ("words", "people", "questions", "text")
_DETAIL_ROLES = ("category", "aliases", "note", "aside")

_PLAIN_HEADERS = {"text", "name", "names", "word", "words", "entries", "items", "cards"}
_LIKELY_ENTRIES = {"front", "phrase"}

_SEARCHED_ROWS = 12
_HEADING = re.compile(r"(#{1,6}|//) .*|[-=_*]{3,}")
_MARKER = re.compile(
    r"[-*+–—] +(\[[ xX]?\] +)?|[•◦▪▫‣●○■□☐·・\uf0b7] *|\(?\d{1,6}(\) *|[.:] +|[.、．](?!\d) *| - )"
    r"|\(?[a-z]\) +|[a-z]\. +"
)
_TITLE_WORDS = re.compile(
    r"\b(words|word ?list|^list of|(?-i:people|names|questions|deck)$|"
    r"vocab|vocabulary|vokabeln|vocabulaire|vocabulario|wortliste|"
    r"(my|our) .*(deck|list|questions|people|names)|(week|unit|lesson|chapter) \d+)\b",
    re.IGNORECASE,
)


def _words(cell: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", cell[:60]).casefold())


@lru_cache(maxsize=1024)
def role(label: str) -> str:
    """What a column with this header holds: a key of `_NAMES_BY_ROLE`, or nothing."""
    return _ROLES.get("".join(_words(label)), "")


def hinted_roles(label: str) -> set[str]:
    """The roles named within a longer header, such as "German word" or "Raw_Guest_List"."""
    words = _words(label)
    return {_ROLES[word] for word in words if word in _ROLES} if len(words) <= 4 else set()


def describes_cards(label: str) -> bool:
    """Whether a header ends in a detail's name, as "English meaning" and "word type" do."""
    return (role(label) or role("".join(_words(label)[-1:]))) in _DETAIL_ROLES


def _is_label(cell: str) -> bool:
    return bool(role(cell) or hinted_roles(cell)) or cell.casefold() in _LANGUAGE_CODES


def names_columns(row: list[str]) -> bool:
    """Whether a row reads as a header by its words alone."""
    cells = [cell for cell in row if cell]
    exact = sum(bool(role(cell)) for cell in cells)
    labels = sum(map(_is_label, cells))
    return len(cells) > 1 and (labels == len(cells) or (exact > 0 and 2 * labels >= len(cells)))


def share(cells: list[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / len(cells) if cells else 0.0


def is_figure(cell: str) -> bool:
    return not any(map(str.isalpha, cell)) and any(map(str.isdigit, cell))


def beyond_latin(cell: str) -> bool:
    return cell[0] > "\u036f"


def _stands_out(row: list[str], below: list[list[str]]) -> bool:
    """Whether a row in unknown words is unlike the rows under it, as a header is."""
    if len(below) < 3 or any(map(is_figure, row)):
        return False
    columns = [
        (top, [cell for under in below if (cell := cell_at(under, index))])
        for index, top in enumerate(row)
        if top
    ]
    if any(top in cells for top, cells in columns):
        return False
    capitals = all(top[0].isupper() for top, _ in columns)
    return any(
        share(cells, is_figure) > 0.9
        or (top.isascii() and share(cells, beyond_latin) == 1)
        or (capitals and len(cells) >= 5 and share(cells, lambda cell: cell[0].islower()) > 0.9)
        for top, cells in columns
    )


def _names_list(label: str, below: list[list[str]], kind: DeckKind) -> bool:
    """A lone "person" or "English" may well be an entry, so it takes more to be a header."""
    if not label.rstrip(":").replace("_", "").replace(" ", "").isalpha():
        return False
    if role(label) == kind or label.casefold() in _PLAIN_HEADERS:
        return label.casefold() not in _LIKELY_ENTRIES
    among_its_like = share([row[-1] for row in below], role) > 0.3
    return bool(role(label)) and not among_its_like and _stands_out([label], below)


def _is_header(rows: list[list[str]], at: int, kind: DeckKind) -> bool:
    row, above = rows[at], [row for row in rows[:at] if row]
    below = list(islice(filter(None, rows[at + 1 : at + 400]), 100))
    wide = sum(filled(under) > 1 for under in below) > len(below) / 2
    if below and below[0] != row and list(map(_words, below[0])) == list(map(_words, row)):
        return False  # "word 1" above "word 2"
    if filled(row) == 1 and wide:
        return len(row) > 1 and not above and role(row[-1]) in CARD_ROLES  # beside row numbers
    if filled(row) == 1:
        titled = not above or (len(above) <= 2 and not rows[at - 1] and " " in "".join(above[0]))
        titled = titled or all(is_title("".join(over)) for over in above)
        return titled and _names_list(row[-1], [under[-1:] for under in below], kind)
    if all(filled(over) == 1 for over in above):
        if not below:
            return all(map(_is_label, filter(None, row)))
        repeated = sum(under[-1] == row[-1] and under != row for under in below) > 1
        return (names_columns(row) and not repeated) or _stands_out(row, below)
    set_apart = not rows[at - 1] or all(filled(over) < filled(row) for over in above)
    return bool(below) and set_apart and sum(map(_is_label, row)) > 1 and names_columns(row)


def is_title(text: str) -> bool:
    worded = (
        " " in text
        and "?" not in text
        and not text[0].islower()
        and _TITLE_WORDS.search(text[:200])
    )
    return bool(worded or _HEADING.fullmatch(text)) or text.endswith(":")


def _differs(first: str, rest: list[str], apart: bool) -> bool:
    """Whether a first line lacks a trait that all the others share."""
    if not apart and (len(rest) < 10 or " " not in first):
        return False
    traits: list[Callable[[str], bool]] = [
        lambda text: not text[0].isupper(),
        lambda text: text.endswith("?"),
        beyond_latin,
        lambda text: not text.rpartition(" ")[2].islower() and apart,
    ]
    return any(not has(first) and share(rest, has) >= (0.9 if apart else 0.97) for has in traits)


def _count_titles(rows: list[list[str]]) -> int:
    """How many rows at the top are titles, in a table that has no header."""
    body = list(islice(filter(None, rows), 1, 200))
    if not body:
        return 0
    wide = sum(filled(row) > 1 for row in body) >= 0.75 * len(body)
    texts = ["".join(row) for row in body]
    marked = share(texts, _MARKER.match) > 0.6
    usual_spaces = sorted(text.count(" ") for text in texts)[len(texts) * 3 // 4]
    spaced_out = rows[:20].count([]) > len(rows[:20]) / 3 + 1
    count = 0
    for at, row in enumerate(rows[:_SEARCHED_ROWS]):
        if not row:
            continue
        if filled(row) > 1 or not any(rows[at + 1 : at + 50]):
            break
        text = row[-1]
        apart = [] in rows[at + 1 : at + (3 if wide else 2)] and not spaced_out
        if wide:
            alone = " " in text and len(body) >= 10 and all(filled(row) > 1 for row in body)
            unlike = apart or alone or text.count(" ") > usual_spaces
        else:
            longer = text.count(" ") > usual_spaces + text[0].islower()
            odd = (apart and longer) or _differs(text, texts, apart)
            unlike = (marked and not _MARKER.match(text)) or (odd and not count)
        if not (unlike or is_title(text)) or _words(text) == _words(texts[-1]):
            break
        count = at + 1
    return count


def _is_subheading(row: list[str], kind: DeckKind) -> bool:
    if len(row) != 1:
        return False
    return bool(_HEADING.fullmatch(row[0])) or (kind != "questions" and row[0].endswith(":"))


def split_headings(table: Table, kind: DeckKind) -> Table:
    """Move the titles and the header out of a table's rows."""
    if table.exact:
        return table
    rows = table.rows
    tops = islice((at for at, row in enumerate(rows) if row), _SEARCHED_ROWS)
    found = [at for at in tops if filled(rows[at]) <= MAX_COLUMNS and _is_header(rows, at, kind)]
    if found:
        # Export details or group names above the real header name fewer columns than it does.
        at = max(found, key=lambda at: sum(map(_is_label, rows[at])))
        header, start = rows[at], at + 1
    else:
        header, start = [], _count_titles(rows)
    headings = [row for row in rows[:start] if row]
    body = rows[start:]
    if filled(header) <= 1:
        headings += [row for row in body if _is_subheading(row, kind)]
        body = [row for row in body if not _is_subheading(row, kind)]
    shown = [", ".join(filter(None, row)) for row in headings]
    return replace(table, rows=body, header=header, headings=[*table.headings, *shown])


def without_markers(entries: list[str]) -> list[str]:
    """Take the numbers or bullets off a list, if most of its entries have them."""
    sample = list(islice(filter(None, entries), 200))
    if share(sample, _MARKER.match) > 0.6:
        return [text[mark.end() :] if (mark := _MARKER.match(text)) else text for text in entries]
    if len(sample) > 2 and all(text.startswith(f"{n} ") for n, text in enumerate(sample, 1)):
        return [re.sub(r"^\d+ +", "", text) for text in entries]
    return entries
