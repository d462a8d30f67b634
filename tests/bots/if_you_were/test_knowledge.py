from parlour.games.if_you_were.bots.knowledge import kinds, knows, personalities, trait_words


def test_every_personality_has_enough_to_be_guessed_by_and_to_answer_with():
    thin = [
        who.card.text
        for who in personalities()
        if len(set(who.facts)) < 30
        or len(set(who.touches)) < 10
        or len(who.answers) < 10
        or len(who.traits) < 4
        or who.pronoun not in ("she", "he", "they")
    ]
    assert thin == []


def test_every_kind_has_eight_to_twelve_things():
    assert [kind.name for kind in kinds() if not 8 <= len(kind.things) <= 12] == []


def test_every_trait_in_use_is_listed():
    owners = [*personalities(), *(thing for kind in kinds() for thing in kind.things)]
    assert {trait for owner in owners for trait in owner.traits} - trait_words().keys() == set()


def test_every_kind_referred_to_exists():
    answered = {name for who in personalities() for name in who.answers}
    included = {name for kind in kinds() for name in kind.includes}
    assert (answered | included) - {kind.name for kind in kinds()} == set()


def test_a_name_is_known_whatever_its_case_or_accents():
    assert knows(" the bronte SISTERS ")
    assert not knows("My Aunt Mabel")
    assert not knows("")
