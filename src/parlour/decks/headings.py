"""Finding a table's header, titles and subheadings. What counts as one is in `evidence`."""

import re
from itertools import islice, pairwise

from parlour.decks.cells import is_own_header
from parlour.decks.column_names import names_list, role, roles_within
from parlour.decks.evidence import (
    SENTENCE_ENDS,
    SURE,
    UNSURE,
    as_header,
    as_title,
    is_subheading,
    is_total,
)
from parlour.decks.markers import MARKER, is_marked
from parlour.decks.report import MAX_COLUMNS
from parlour.decks.table import Table, filled, is_lower, share

Rows = list[list[str]]
Finding = tuple[int, list[int]]  # Points, and the rows that they are for

_TOP_ROWS = 12
_MOST_TITLES = 6


def mark_headings(table: Table, kind: str, has_header: bool | None = None) -> None:
    """`has_header` is the owner's word. It settles any doubt, and else overrules the evidence."""
    rows = table.rows
    if table.exact:
        return
    if is_own_header(rows[0]) and has_header is not False:
        table.header, table.rows_out = list(rows[0]), {0: "heading"}
        return
    tops = list(islice((at for at, row in enumerate(rows) if row), _TOP_ROWS))
    header_points, through_header = _header(rows, tops, kind)
    found = [(header_points, through_header), *_subheadings(rows, kind)]
    if header_points < SURE:
        found += _titles(rows, tops, kind)
    sure = {at for points, ats in found if points == SURE for at in ats}
    unsure = {at for points, ats in found if points == UNSURE for at in ats} - sure
    if has_header is False and not unsure:
        return
    if has_header and tops[0] not in sure | unsure:
        header_points, through_header = SURE, tops[:1]
    if header_points >= (UNSURE if has_header else SURE):
        table.header = list(rows[through_header[-1]])
        sure.update(through_header, _header_again(rows, through_header[-1]))
    table.rows_out = dict.fromkeys(sorted(sure | unsure if has_header else sure), "heading")
    table.doubts = sorted(unsure - table.rows_out.keys())
    if filled(table.header) > 1 and (body := table.body()) and is_total(body):
        table.rows_out[max(at for at, row in enumerate(rows) if row)] = "total"


def _below(rows: Rows, at: int) -> Rows:
    return list(islice(filter(None, rows[at + 1 : at + 400]), 100))


def _header(rows: Rows, tops: list[int], kind: str) -> Finding:
    """The row most like a header, after the rows above it. Those are narrower, or set apart."""
    found = [(0, 0, 0)]
    for place, at in enumerate(tops):
        row, below = rows[at][:MAX_COLUMNS], _below(rows, at)
        widest_above = max((filled(rows[over]) for over in tops[:place]), default=1)
        named = sum(map(bool, map(roles_within, row)))
        if filled(rows[at]) == 1:
            points = SURE * (widest_above == 1 and _heads_list(rows, tops[:place], at, kind))
        elif widest_above == 1:
            points = as_header(row, below) if any(row) else 0
        else:
            apart = bool(below) and (not rows[at - 1] or widest_above < filled(row))
            several_roles = len(set(map(role, row)) - {""}) > 1
            points = SURE * (apart and several_roles and named >= 0.6 * filled(row))
        found.append((points, named + sum(map(bool, map(role, row))), -place))
    points, _, place = max(found)
    return points, tops[: 1 - place]


def _heads_list(rows: Rows, above: list[int], at: int, kind: str) -> bool:
    """Whether a lone cell is a header, with nothing above it but what may be titles."""
    label, below = rows[at][-1], _below(rows, at)
    # Over a wider table it is a title, unless it stands beside a column of row numbers.
    fits = len(rows[at]) > 1 or share(below, lambda row: filled(row) > 1) <= 0.5
    least = SURE if is_lower(label) else UNSURE - 1
    titles = (as_title(rows[over][-1], below, kind, apart=not rows[over + 1]) for over in above)
    return fits and names_list(label, kind) and all(points >= least for points in titles)


def _header_again(rows: Rows, at: int) -> list[int]:
    """Further down, or straight under it in another language or as remarks in brackets."""
    header, under = rows[at], rows[at + 1] if at + 1 < len(rows) else []
    if filled(header) == 1:
        return []
    remarks = share(list(filter(None, under)), lambda cell: cell[0] + cell[-1] == "()") == 1
    translated = all(map(role, under)) and list(map(role, under)) == list(map(role, header))
    repeats = [other for other, row in enumerate(rows) if row == header]
    return [*repeats, at + 1] if remarks or translated else repeats


def _titles(rows: Rows, tops: list[int], kind: str) -> list[Finding]:
    """The lone cells at the top that are most like a title and a worksheet's instructions."""
    spaced_out = share(tops[1:-1], lambda at: not rows[at + 1]) > 0.5
    sure = unsure = 0
    for count, last in enumerate(tops[:_MOST_TITLES], 1):
        if filled(rows[last]) > 1:
            break
        below, next_row = _below(rows, last), "".join(map("".join, rows[last + 1 : last + 2]))
        apart = not spaced_out and not next_row.strip("-=_")
        points = as_title(rows[last][-1], below, kind, apart=apart)
        # Entries above a gap are still entries, so each line of several must be odd by itself.
        odd = [as_title(rows[at][-1], below, kind) for at in tops[sure:count]]
        between = all(seen >= (2 if at else 1) for at, seen in enumerate(odd, sure))
        instruction = kind == "questions" and len(odd) == 1
        subtitle = count == 2 and odd[1:] == [SURE]
        if points == SURE and (count == 1 or between):
            sure = count
        elif points >= UNSURE and (count == 1 or instruction or subtitle):
            unsure = count
    return [(SURE, tops[:sure]), (UNSURE, tops[sure:unsure])]


def _subheadings(rows: Rows, kind: str) -> list[Finding]:
    lone = {at: row[0] for at, row in enumerate(rows) if len(row) == 1}
    found = [(SURE, [at for at, text in lone.items() if is_subheading(text, kind)])]
    starts = [at for at in lone if at == 0 or not rows[at - 1]]
    # What begins a paragraph of a numbered list, without a number
    if is_marked([text for at, text in islice(lone.items(), 200) if at and rows[at - 1]]):
        ends = SENTENCE_ENDS if kind == "questions" else "?"
        bare = [at for at in starts if not MARKER.match(lone[at]) and lone[at][-1] not in ends]
        return [*found, (SURE, bare)]
    # "Week 1" and "Week 2", each with entries under it. "Rocky 2" and "Rocky 3" may be entries.
    for first in islice(lone.values(), 2):
        if stem := re.fullmatch(r"(\D{1,30})\d+", first):
            series = [at for at, text in lone.items() if text.rstrip("0123456789") == stem[1]]
            if len(series) > 1 and all(later - at > 2 for at, later in pairwise(series)):
                return [*found, (SURE if role(stem[1]) else UNSURE, series)]
    # Paragraphs whose first lines alone have capitals
    starts = [at for at in starts if at + 1 in lone]
    for trait in (lambda text: text[0].isupper(), str.isupper):
        only_they = all(trait(lone[at]) and not trait(lone[at + 1]) for at in starts)
        if len(starts) > 1 and only_they and share(list(islice(lone.values(), 200)), trait) < 0.4:
            return [*found, (UNSURE, starts)]
    return found
