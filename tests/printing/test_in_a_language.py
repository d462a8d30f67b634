import pytest

from parlour import languages
from parlour.decks import packs
from parlour.games import GAMES
from parlour.languages.cards import wordings
from parlour.printing.box import make_pdf
from tests.printing.pdfs import bundled_fonts_only, missing  # noqa: F401


@pytest.mark.parametrize("language", [tag for tag in languages.available() if tag != "en"])
@pytest.mark.parametrize("game", ["kind-of", "if-you-were"])
def test_l1_the_box_is_printed_with_a_languages_rules_tiles_and_cards(game, language):
    """With the cards that have the longest words, and the fonts that Parlour brings."""

    def longest(kind):
        cards = packs.deck(kind, language=language)
        return sorted(cards, key=lambda card: -max(map(len, card.text.split())))[:12]

    described = GAMES[game]
    own = {kind: longest(kind) for kind in described.decks}
    texts = [card.text for cards in own.values() for card in cards]
    if described.has_tiles:
        texts += [tile.text for tile in wordings(language, "tiles").values()]
    texts.append(languages.say(language, "print", "inThisBox", {}))
    # Portuguese and Spanish print a hyphen twice where a line ends at it.
    parts = [part for text in texts for part in text.split("-")]
    assert missing(parts, make_pdf(described.printer, "a4", own, {}, language)) == []
