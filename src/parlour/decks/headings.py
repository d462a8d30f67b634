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
    header = _header(rows, tops, kind)
    found = _subheadings(rows, kind) + (_titles(rows, tops, kind) if header[0] < SURE else [])
    if has_header and not any(
        points >= UNSURE and tops[0] in at for points, at in (header, *found)
    ):
        header = UNSURE, tops[:1]
    if has_header is False and not any(
        points == UNSURE and ats for points, ats in (header, *found)
    ):
        return
    enough = UNSURE if has_header else SURE
    if header[0] >= enough:
        table.header = list(rows[header[1][-1]])
        found.append((SURE, _header_again(rows, header[1][-1])))
    out = {at for points, ats in (header, *found) if points >= enough for at in ats}
    table.rows_out = dict.fromkeys(sorted(out), "heading")
    if filled(table.header) > 1 and (body := table.body()) and is_total(body):
        table.rows_out[max(at for at, row in enumerate(rows) if row)] = "total"
    table.doubts = sorted(
        {at for points, ats in (header, *found) if points == UNSURE for at in ats} - out
    )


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
            # Over a wider table it is a title, unless it stands beside a column of row numbers.
            fits = len(row) > 1 or share(below, lambda under: filled(under) > 1) <= 0.5
            fits = fits and widest_above == 1 and names_list(row[-1], kind)
            # Whatever stands above it must be somewhat like a title.
            least = SURE if is_lower(row[-1]) else UNSURE - 1
            above = (
                as_title(rows[o][-1], below, kind, apart=not rows[o + 1]) for o in tops[:place]
            )
            points = SURE * (fits and all(seen >= least for seen in above))
        elif widest_above == 1:
            points = as_header(row, below) if any(row) else 0
        else:
            apart = bool(below) and (not rows[at - 1] or widest_above < filled(row))
            points = SURE * (
                apart and named >= 0.6 * filled(row) and len(set(map(role, row)) - {""}) > 1
            )
        found.append((points, named + sum(map(bool, map(role, row))), -place))
    points, _, place = max(found)
    return points, tops[: 1 - place]


def _header_again(rows: Rows, at: int) -> list[int]:
    """Further down, or straight under it in another language or as remarks in brackets."""
    header, under = rows[at], rows[at + 1] if at + 1 < len(rows) else []
    remarks = share(list(filter(None, under)), lambda cell: cell[0] + cell[-1] == "()") == 1
    translated = all(map(role, under)) and list(map(role, under)) == list(map(role, header))
    again = [at + 1] if remarks or translated else []
    return (
        again + [at for at, row in enumerate(rows) if row == header] if filled(header) > 1 else []
    )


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
        if points == SURE and (count == 1 or between):
            sure = count
        elif points >= UNSURE and (
            count == 1
            or (kind == "questions" and len(odd) == 1)
            or (count == 2 and odd[1:] == [SURE])
        ):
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
    # "Week 1" and "Week 2", each with entries under it
    for first in islice(lone.values(), 2):
        if stem := re.fullmatch(r"(\D{1,30})\d+", first):
            series = [at for at, text in lone.items() if text.rstrip("0123456789") == stem[1]]
            if len(series) > 1 and all(later - at > 2 for at, later in pairwise(series)):
                return [*found, (SURE, series)]
    # Paragraphs whose first lines alone have capitals
    starts = [at for at in starts if at + 1 in lone]
    for trait in (lambda text: text[0].isupper(), str.isupper):
        only_they = all(trait(lone[at]) and not trait(lone[at + 1]) for at in starts)
        if len(starts) > 1 and only_they and share(list(islice(lone.values(), 200)), trait) < 0.4:
            return [*found, (UNSURE, starts)]
    return found
