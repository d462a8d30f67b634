import pytest

from parlour.decks.categories import category_id
from parlour.languages import labels


@pytest.mark.parametrize(
    "label",
    [labels("categories")["leaders"], "Political, Military, or World Leaders", "World leaders"],
)
def test_p2_leaders_go_by_their_full_label_and_by_the_short_one(label):
    assert category_id(label) == "leaders"
