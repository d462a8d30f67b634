import pytest

from parlour.decks.categories import LABELS, category_id


@pytest.mark.parametrize(
    "label", [LABELS["leaders"], "Political, Military, or World Leaders", "World leaders"]
)
def test_p2_leaders_go_by_their_full_label_and_by_the_short_one(label):
    assert category_id(label) == "leaders"
