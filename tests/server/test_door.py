"""T9 and T10: whose a room is, and who gets in."""

import sys
from random import Random

import pytest

from parlour.engine.manners import CODE_LETTERS, is_clean_code
from parlour.rooms import codes, door
from tests.support.server import HURRIED, Server, wait_until
from tests.support.sockets import Socket

NOTES = b"word,note\nTrifle,Aunt Bea's secret\nGravy,\n"
ELSEWHERE = {"X-Forwarded-For": "198.51.100.7"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder, command = tmp_path_factory.mktemp("door"), [sys.executable, "-c", HURRIED]
    with Server(folder, "--trusted-proxy", "127.0.0.1", command=command) as server:
        yield server
        assert "Traceback" not in server.log


def error(response):
    status, body = response
    assert body["message"]
    return status, body["error"]


def add_screen(room, name, headers=None, **body):
    status, answer = room.request("POST", "screens", body, headers=headers)
    if status == 200:
        room.tokens[name] = answer["token"]
    return status, answer


def until_away(room, name, watcher):
    def is_away():
        return any(p.get("away") for p in room.view(watcher)["players"] if p["name"] == name)

    wait_until(is_away)


def owners_deeds(room, seat):
    """How each of the things that only the owner may do is answered."""
    answers = [
        room.attempt(seat, "remove", name="Ada"),
        room.attempt(seat, "release", name="Ada"),
        room.attempt(seat, "hand_over", name=seat),
        room.attempt(seat, "set_house_rules", locked=True),
        room.attempt(seat, "set_house_rules", ask_first=False),
        room.request("PUT", "password", {"password": "mine"}, seat),
        room.request("GET", "print/kind-of", seat=seat),
        *(room.request(verb, "decks/words", b"x", seat) for verb in ("GET", "PUT", "DELETE")),
    ]
    return set(map(error, answers))


def test_t9_a_stranger_neither_hosts_nor_sets_a_waiting_game_going(server):
    room = server.room()
    room.request("PUT", "decks/words", NOTES, "Ada")
    room.act("Ada", "start")
    server.pass_time()
    assert room.join("Eve")[0] == 200
    until_away(room, "Cy", "Eve")
    summary = room.view("Eve")["room"]
    assert (summary["host"], summary["running"]) == ("Ada", False)
    assert owners_deeds(room, "Eve") == {(403, "host_only")}
    assert error(room.attempt("Eve", "end")) == (403, "host_only")


def test_t9_a_stranger_whom_the_owner_has_since_been_with_can_host(server):
    room = server.room(names=["Ada"])
    server.pass_time()
    room.join("Eve")
    until_away(room, "Ada", "Eve")
    room.view("Ada")
    # A deadline shows that the room has taken attendance since.
    room.act("Ada", "add_bot"), room.act("Ada", "start")
    started = room.request("GET", "view", seat="Ada")[1]["now"]
    wait_until(lambda: room.request("GET", "view", seat="Eve")[1]["now"] > started + 2500)
    server.pass_time()
    until_away(room, "Ada", "Eve")
    assert room.view("Eve")["room"]["host"] == "Eve"


def test_t9_a_restart_does_not_introduce_a_stranger_to_the_owner(server):
    room = server.room()
    server.kill()
    server.start()
    room.join("Eve")
    server.pass_time()
    until_away(room, "Ada", "Eve")
    assert room.view("Eve")["room"]["host"] == "Ada"


def test_t9_whoever_hosts_for_the_owner_runs_the_game_and_no_more(server):
    room = server.room(bots=2)
    room.request("PUT", "decks/words", NOTES, "Ada")
    server.pass_time()
    until_away(room, "Ada", "Bo")
    summary = room.view("Bo")["room"]
    assert (summary["host"], summary["owner"]) == ("Bo", "Ada")
    assert owners_deeds(room, "Bo") == {(403, "owner_only")}
    room.act("Bo", "start")
    assert room.view("Ada")["room"]["host"] == "Ada"


@pytest.mark.parametrize("order", [("Ada", "Bo", "Cy"), ("Cy", "Bo", "Ada")])
def test_t9_a_room_closes_when_its_people_have_left(server, order):
    room = server.room()
    room.request("PUT", "decks/words", NOTES, "Ada")
    for name in order:
        room.act(name, "leave")
    assert error(room.join("Eve")) == (404, "no_such_room")
    invited = {"X-Room-Invitation": room.invitation}
    assert error(room.join("Eve", invited)) == (404, "no_such_room")


def test_t9_a_stranger_does_not_inherit_a_room(server):
    room = server.room(names=["Ada", "Bo"])
    server.pass_time()
    room.join("Eve")
    until_away(room, "Bo", "Eve")
    room.act("Ada", "leave")
    assert room.view("Eve")["room"]["owner"] == "Bo"


def test_t9_a_tv_can_unlock_its_room_and_the_next_host_gets_nothing_of_the_last(server):
    room = server.room(names=[None, "Ada"])
    add_screen(room, "Other TV")
    room.request("PUT", "decks/words", NOTES, "Ada")
    room.request("PUT", "password", {"password": "sesame"}, "Ada")
    room.act("Ada", "set_house_rules", locked=True)
    room.act("Ada", "leave")
    assert error(room.join("Bo", password="sesame")) == (403, "locked")
    assert room.attempt("Other TV", "set_house_rules", locked=False)[0] == 401
    assert room.request("PUT", "password", {"password": None}, "Other TV")[0] == 401
    assert room.attempt("TV", "add_bot")[0] == 401
    room.act("TV", "set_house_rules", locked=False)
    assert room.request("PUT", "password", {"password": None}, "TV")[0] == 200
    room.join("Bo")
    assert room.view("Bo")["room"]["owner"] == "Bo"
    assert error(room.request("GET", "decks/words", seat="Bo")) == (404, "no_such_deck")


async def test_t10_somebody_removed_is_told_and_everybody_new_must_ask(http, server):
    room = server.room()
    assert room.request("POST", "screens", seat="Cy")[0] == 200
    cy, onlooker = await Socket.open(http, room, "Cy"), await Socket.open(http, room)
    room.act("Ada", "remove", name="Cy")
    bye = await cy.answer()
    assert (bye["error"], bye["removed"]) == ("bad_token", True)
    assert "removed you" in room.request("GET", "view", seat="Cy")[1]["message"]
    assert (await onlooker.answer())["error"] == "awaiting_host"
    assert room.view("Ada")["room"]["screens"] == 0

    assert error(room.join("Cy")) == error(room.join("Di")) == (403, "awaiting_host")
    assert error(room.request("POST", "seats", {"name": "Flo"}, "Bo")) == (403, "awaiting_host")
    assert error(room.request("GET", "view")) == (403, "awaiting_host")
    assert add_screen(room, "TV")[1]["name"] == "TV 1"
    assert room.view("Ada")["knocking"] == ["Cy", "Di", "Flo", "TV 1"]
    assert room.view("Bo")["knocking"] == []
    assert error(room.attempt("Bo", "admit", name="Di")) == (403, "host_only")

    room.act("Ada", "turn_away", name="Cy")
    room.act("Ada", "admit", name="Di")
    room.act("Ada", "admit", name="TV 1")
    assert error(room.join("Cy")) == (403, "turned_away")
    assert error(room.join("Di", ELSEWHERE)) == (403, "awaiting_host")
    assert (room.join("Di")[0], add_screen(room, "TV")[0]) == (200, 200)
    assert error(add_screen(room, "Second TV")) == (403, "awaiting_host")
    room.act("Ada", "set_house_rules", ask_first=False)
    assert room.join("Cy")[0] == 200


def test_t10_only_the_owner_lets_back_somebody_removed(server):
    room = server.room()
    room.act("Ada", "remove", name="Cy")
    server.pass_time()
    until_away(room, "Ada", "Bo")
    room.join("Cy"), room.join("Di")
    assert error(room.attempt("Bo", "admit", name="Cy")) == (403, "owner_only")
    room.act("Bo", "admit", name="Di")
    room.act("Ada", "admit", name="Cy")
    assert (room.join("Cy")[0], room.join("Di")[0]) == (200, 200)


def test_t10_removing_a_bot_shuts_nobody_out(server):
    room = server.room(names=["Ada"], bots=1)
    room.act("Ada", "remove", name=room.view()["players"][1]["name"])
    assert room.join("Bo")[0] == 200


def test_one_address_cannot_fill_the_queue_at_the_door(server):
    room = server.room()
    room.act("Ada", "set_house_rules", ask_first=True)
    answers = [room.join(f"Eve {number}", ELSEWHERE)[0] for number in range(100)]
    assert answers.count(403) == door.MOST_KNOCKS_A_CALLER
    room.join("Di")
    assert room.view("Ada")["knocking"][-1] == "Di"


def test_t10_a_lock_holds_against_a_tv_that_knows_the_password(server):
    room = server.room()
    room.request("PUT", "password", {"password": "sesame"}, "Ada")
    room.act("Ada", "set_house_rules", locked=True)
    assert error(add_screen(room, "TV", password="sesame")) == (403, "locked")
    assert error(room.request("POST", "screens", seat="Bo")) == (403, "locked")
    assert error(room.request("GET", "view")) == (401, "password_needed")
    with_password = {"X-Room-Password": "sesame"}
    assert error(room.request("GET", "view", headers=with_password)) == (403, "locked")


async def test_t10_a_new_password_turns_out_the_screens_that_knew_the_old(http, server):
    room = server.room()
    add_screen(room, "Our TV")
    onlooker = await Socket.open(http, room)
    room.request("PUT", "password", {"password": "old"}, "Ada")
    assert (await onlooker.answer())["error"] == "password_needed"
    add_screen(room, "Their TV", password="old")
    theirs = await Socket.open(http, room, "Their TV")
    room.request("PUT", "password", {"password": "new"}, "Ada")
    assert (await theirs.answer())["error"] == "bad_token"
    assert room.view("Our TV")["room"]["has_password"]


async def test_t10_the_host_sees_every_screen_and_can_send_it_away(http, server):
    room = server.room(names=[None, "Ada", "Bo"])
    add_screen(room, "Spy")
    spy, onlooker = await Socket.open(http, room, "Spy"), await Socket.open(http, room)
    room.request("GET", "view", headers=ELSEWHERE)
    assert room.request("GET", "screens", seat="Bo")[0] == 403
    listed = room.request("GET", "screens", seat="Ada")[1]
    assert [screen["opener"] for screen in listed["screens"]] == [True, False]
    assert listed["onlookers"] == 2
    room.act("Ada", "send_away", screen=listed["screens"][1]["screen"])
    assert (await spy.answer())["removed"]
    assert (await onlooker.answer())["error"] == "awaiting_host"
    room.act("Ada", "send_away")
    listed = room.request("GET", "screens", seat="Ada")[1]
    assert (len(listed["screens"]), listed["onlookers"]) == (1, 0)


def test_no_screens_token_cancels_another(server):
    room = server.room()
    answers = [add_screen(room, f"TV {n}")[0] for n in range(door.MOST_SCREENS + 1)]
    assert answers == [200] * door.MOST_SCREENS + [409]
    assert room.view("TV 0")["you"] is None


@pytest.mark.parametrize("ending", ["a request", "an action", "the owner"])
async def test_a_release_ends_when_its_player_is_back_or_the_owner_says(http, server, ending):
    room = server.room()
    bo = await Socket.open(http, room, "Bo")
    room.act("Ada", "release", name="Bo")
    if ending == "a request":
        room.view("Bo")
    elif ending == "an action":
        await bo.act("pick_avatar", avatar=3)
    else:
        room.act("Ada", "release", name="Bo", released=False)
    assert error(room.join("Bo")) == (409, "name_taken")


def test_the_owners_seat_is_never_there_for_the_taking(server):
    room = server.room()
    assert room.attempt("Ada", "release", name="Ada")[0] == 409
    room.act("Ada", "release", name="Bo")
    room.act("Ada", "hand_over", name="Bo")
    assert error(room.join("Bo")) == (409, "name_taken")


def test_a_join_sent_again_gives_the_same_seat_whatever_the_door_has_done_since(server):
    room = server.room()
    first, screen = room.join("Di", id="1"), add_screen(room, "TV", id="1")
    room.act("Ada", "set_house_rules", locked=True)
    server.kill()
    server.start()
    assert (room.join("Di", id="1"), add_screen(room, "TV", id="1")) == (first, screen)
    assert (len(room.view("Di")["players"]), room.view("TV")["room"]["screens"]) == (4, 1)


def test_an_id_that_is_easy_to_guess_gives_nobody_else_the_seat(server):
    room, long_id = server.room(), "f81d4fae7dec11d0a76500a0c91e6bf6"
    assert room.join("Di", id="1")[1]["token"] != room.join("Eli", id="1")[1]["token"]
    assert error(room.join("Di", ELSEWHERE, id="1")) == (409, "name_taken")
    assert room.join("Flo", id=long_id) == room.join("Flo", ELSEWHERE, id=long_id)


def test_a_move_sent_again_gives_the_same_seat(server):
    room = server.room()
    link = room.request("POST", "link", seat="Bo")[1]["link"]
    assert room.join("", link=link, id="move") == room.join("", link=link, id="move")
    assert room.view("Bo")["you"] == "Bo"
    assert error(room.join("", link=link, id="another")) == (401, "bad_token")


def test_a_namesakes_ids_are_their_own(server):
    room = server.room()
    room.act("Bo", "watch", watching=True, id="1")
    room.act("Bo", "leave")
    room.join("Bo")
    room.act("Bo", "watch", watching=True, id="1")
    assert room.view()["players"][-1]["watching"]


@pytest.mark.parametrize("key", ["a member", "the invitation", "a seat's link"])
def test_a_room_empty_for_an_hour_opens_only_to_its_own(server, key):
    room = server.room()
    link = room.request("POST", "link", seat="Bo")[1]["link"]
    assert room.request("GET", "invitation", seat="Bo")[1]["invitation"] == room.invitation
    assert room.request("GET", "invitation")[0] == 401
    server.pass_time(an_hour=True)
    nowhere = server.request("GET", "/api/rooms/AAAA/view")
    guesses = [
        room.request("GET", "view"),
        room.join("Eve"),
        room.join("Eve", {"X-Room-Invitation": "guess"}),
        room.join("", link="guess"),
        add_screen(room, "TV"),
        server.request("GET", f"/api/rooms/{room.code}/view", token="guess"),
    ]
    assert guesses == [nowhere] * len(guesses)
    if key == "a member":
        room.view("Cy")
    elif key == "the invitation":
        assert room.join("Di", {"X-Room-Invitation": room.invitation})[0] == 200
    else:
        assert room.join("", link=link)[0] == 200
    assert room.join("Flo")[0] == 200


def test_codes_are_short_only_for_the_few_open_rooms_of_a_home_party(tmp_path, server):
    def lengths(server, count):
        return [len(server.room(names=["Ada"]).code) for _ in range(count)]

    assert lengths(server, 1) == [8]
    with Server(tmp_path, command=server.command) as home:
        assert lengths(home, 6) == [4, 4, 4, 4, 4, 8]
        home.kill()
        assert lengths(home.start(), 1) == [8]
        home.pass_time(an_hour=True)
        assert lengths(home, 1) == [4]


@pytest.mark.parametrize("rooms", [6, 500, 5000, 20_000, 1_000_000])
def test_a_guess_finds_a_room_less_than_once_in_a_million(rooms):
    open_rooms = codes.OpenRooms()
    open_rooms.used = dict.fromkeys(map(str, range(rooms)), float("inf"))
    length, rng = open_rooms.code_length(public=False), Random(1)
    tries = ["".join(rng.choices(CODE_LETTERS, k=length)) for _ in range(2000)]
    usable = len(CODE_LETTERS) ** length * sum(map(is_clean_code, tries)) / len(tries)
    assert rooms / usable < 1e-6
