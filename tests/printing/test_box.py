import pytest

from parlour import languages
from parlour.decks import builtin
from parlour.engine.cards import Card
from parlour.engine.errors import Refusal
from parlour.games import game_named
from parlour.printing import box
from parlour.printing.box import MAX_CARDS
from parlour.printing.texts import printable
from tests.printing.pdfs import bundled_fonts_only, missing, pages  # noqa: F401

AWKWARD = ["<script>", "=1+1", '#import "x"', "$a_b$ *c* \\", "ёжик", "Łódź", "phở", "W" * 300]


def make_pdf(game, paper="a4", tile_labels=(), **own):
    return box.make_pdf(game_named(game).printer, paper, own, dict(tile_labels))


def positions(page):
    found = {}

    def note(text, page_matrix, text_matrix, *_):
        found[text.strip()] = page_matrix[4] + text_matrix[4], page_matrix[5] + text_matrix[5]

    page.extract_text(visitor_text=note)
    return found


def test_kind_of_has_every_word_and_tile():
    texts = [card.text for card in builtin.words()] + [tile.name for tile in builtin.tiles()]
    parts = ["How to play", "Score sheet", "Board · part 3 of 3", "50 B"]
    parts += languages.labels("tiles").values()
    assert missing([*texts, *parts, "not a card"], make_pdf("kind-of")) == ["not a card"]


def test_if_you_were_has_every_card():
    cards = builtin.people() + builtin.questions()
    texts = [text for card in cards for text in (card.text, card.note)]
    assert missing([*texts, "How to play", "150 chips"], make_pdf("if-you-were")) == []


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("game", ["kind-of", "if-you-were"])
def test_every_front_has_its_back_on_the_same_sheet(game, paper, size):
    cards = [Card("cat")]
    printed = pages(make_pdf(game, paper=paper, words=cards, people=cards, questions=cards))
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in printed} == {size}
    texts = [page.extract_text().strip() for page in printed]
    fronts = [at for at, text in enumerate(texts) if text.endswith("· front")]
    assert len(fronts) == 4
    assert all(at % 2 == 0 and texts[at + 1].endswith("· back") for at in fronts)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_cards_back_mirrors_its_front(paper):
    words = [Card(f"w{number}") for number in range(12)]
    *_, front, back = pages(make_pdf("kind-of", paper=paper, words=words))
    (front_x, front_y), (back_x, back_y) = (positions(side)["Kind Of"] for side in (front, back))
    millimetre = 72 / 25.4
    title_inset, card_width = 7 * millimetre, 60 * millimetre
    mirrored_left_edge = float(front.mediabox.width) - (front_x - title_inset) - card_width
    assert (back_x - title_inset, back_y) == pytest.approx((mirrored_left_edge, front_y), abs=0.1)


def test_own_text_stays_text():
    cards = [Card(text, category=text, note=text) for text in AWKWARD]
    assert missing(AWKWARD, make_pdf("if-you-were", people=cards, questions=cards[:1])) == []
    pdf = make_pdf("kind-of", words=[*cards, Card("a\x1bb")], tile_labels={"hot": "heiß"})
    assert missing([*AWKWARD, "heiß"], pdf) == []


def test_right_to_left_text_starts_at_the_right():
    assert [printable(text)["rtl"] for text in ("3 חתולים", "قطة", "cat")] == [True, True, False]
    *_, front, _ = pages(make_pdf("kind-of", words=[Card("cat"), Card("אא")]))
    found = positions(front)
    assert found["אא"][0] > found["cat"][0] + 80


@pytest.mark.parametrize(("text", "named"), [("a猫", "U\\+732B"), ("\U0010fffd", "U\\+10FFFD")])
def test_a_script_with_no_font_is_refused(text, named):
    with pytest.raises(Refusal, match=named) as raised:
        make_pdf("kind-of", words=[Card(text)])
    assert raised.value.code == "no_font"


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("chess", {}, "no game"),
        ("kind-of", {"paper": "a5"}, "paper size"),
        ("kind-of", {"words": []}, "no words"),
        ("if-you-were", {"people": [Card("a")] * (MAX_CARDS + 1)}, "up to 6,000 people"),
    ],
)
def test_mistakes_are_named(game, options, cause):
    with pytest.raises(Refusal, match=cause):
        make_pdf(game, **options)
