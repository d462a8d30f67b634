"""T4: a host's next room goes on where their last one stopped."""

import pytest


def turn_card(room):
    room.act("Ada", "start")
    room.act("Ada", "turn_card")
    return frozenset(room.view("Ada")["card"])


def after(room):
    return {"code": room.code, "invitation": room.invitation}


def kids_room(server):
    room = server.room()
    assert room.request("PUT", "packs", {"packs": ["kids"]}, "Ada")[0] == 200
    return room


def test_room_after_room_works_through_the_same_pack(server):
    room, seen = kids_room(server), []
    for _ in range(30):
        seen += turn_card(room)
        room.act("Ada", "end")
        room.act("Ada", "leave")
        room = server.room(after=after(room))
    assert len(set(seen)) == 30 * 6
    assert room.view()["room"]["packs"] == kids_room(server).view()["room"]["packs"]


def test_a_card_that_is_still_secret_cannot_be_found_by_its_absence(server):
    playing = kids_room(server)
    secret, room, seen = turn_card(playing), server.room(after=after(playing)), set()
    for _ in range(300 // 6):
        seen |= turn_card(room)
        room.act("Ada", "end")
    assert secret <= seen


def test_an_own_deck_stays_behind(server):
    earlier = server.room()
    earlier.request("PUT", "decks/words", b"apple\npear\nplum", "Ada")
    turn_card(earlier)
    earlier.act("Ada", "end")
    assert len(turn_card(server.room(after=after(earlier)))) == 6


@pytest.mark.parametrize("wrong", [{"invitation": "guessed"}, {"code": "ZZZZZZ"}, {"code": "?"}])
def test_a_room_that_cannot_be_had_changes_nothing(server, wrong):
    room = server.room(after=after(kids_room(server)) | wrong)
    assert room.view()["room"]["packs"] == server.room().view()["room"]["packs"]


def test_a_tv_keeps_the_packs_for_whoever_comes_to_host(server):
    earlier = kids_room(server)
    room = server.room(names=(None, "Ada", "Bo", "Cy"), after=after(earlier))
    assert room.view()["room"]["packs"] == earlier.view()["room"]["packs"]


def test_a_room_follows_the_head_count_only_if_it_asks_to(server):
    def variant(**options):
        return server.room(names=["Ada", "Bo"], **options).view()["room"]["settings"]["variant"]

    assert variant() == "standard"
    assert variant(auto_variant=True) == "together"
    assert variant(auto_variant=True, variant="party") == "party"
