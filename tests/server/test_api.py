import pytest


def error(response):
    status, body = response
    assert body["message"]
    return status, body["error"]


def test_a_whole_game_of_kind_of_is_played_over_http(server):
    room = server.room()
    room.act("Ada", "start")
    for _ in range(9):
        (giver,) = room.who_may("turn_card")
        room.act(giver, "turn_card")
        guesser = room.who_may("guess")[0]
        for word in room.view(giver)["card"]:
            room.act(giver, "choose", word=word)
            assert room.act(guesser, "guess", text=word.upper())["verdict"] == "right"
    view = room.view()
    assert view["scores"] == {"Ada": 57, "Bo": 39, "Cy": 21}
    assert view["winners"] == ["Ada"]


def test_if_you_were_deals_its_first_card_at_once(server):
    room = server.room("if-you-were", settings={"friends": False}, variant="lightning")
    room.act("Ada", "start")
    assert len(room.view("Ada")["card"]) == 1
    assert room.view("Bo")["card"] is None
    assert room.view()["scores"] == {"Ada": 5, "Bo": 5, "Cy": 5}


def test_only_givers_are_sent_the_card(describing):
    assert describing.word in describing.view("Ada")["card"]
    for seat in ("Bo", None):
        view = describing.view(seat)
        assert (view["card"], view["hand"]) == (None, None)


def test_a_code_works_in_any_letter_case(server):
    code = server.room().code.lower()
    assert server.request("POST", f"/api/rooms/{code}/seats", {"name": "Di"})[0] == 200


@pytest.mark.parametrize("code", ["AAAA", "toolong", "%00%00", "%E2%82%AC%E2%82%ACab"])
def test_a_wrong_code_is_not_found(server, code):
    answer = server.request("POST", f"/api/rooms/{code}/seats", {"name": "Di"})
    assert error(answer) == (404, "no_such_room")


@pytest.mark.parametrize("name", ["ada", "  ADA ", "Ａｄａ", "A\u200bda", "Ada\n"])
def test_a_name_that_looks_taken_is_refused(server, name):
    assert error(server.room().join(name)) == (409, "name_taken")


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "\u3164", "x" * 33])
def test_a_name_must_be_visible_and_short(server, name):
    assert error(server.room().join(name)) == (400, "bad_name")


@pytest.mark.parametrize("name", ["李", "J", "שרה", "अनु", "👩‍🚀", "<b>&", "__proto__"])
def test_names_in_any_script_are_kept_as_typed(server, name):
    room = server.room()
    room.join(name)
    assert room.view(name)["you"] == name


def test_m6_a_crowd_past_forty_seats_watches_and_the_host_can_see_it_all(server):
    names = [f"Guest {number}" for number in range(100)]
    room = server.room(names=names)
    view = room.view(names[-1])
    assert (len(view["scores"]), len(view["players"]), view["audience"]["unlisted"]) == (40, 80, 20)
    assert room.request("GET", "screens", seat=names[0])[1]["audience"] == names[80:]


def test_m6_somebody_can_join_just_to_watch(server):
    room = server.room()
    room.join("Dee", watching=True)
    assert list(room.view()["scores"]) == ["Ada", "Bo", "Cy"]


def test_a_tv_makes_the_room_and_the_first_to_join_hosts(server):
    _, made = server.request("POST", "/api/rooms", {"game": "kind-of"})
    path = f"/api/rooms/{made['code']}"
    server.request("POST", f"{path}/seats", {"name": "Bo"})
    assert server.request("GET", f"{path}/view", token=made["token"])[1]["room"]["host"] == "Bo"
    start = server.request("POST", f"{path}/actions", {"type": "start"}, made["token"])
    assert error(start) == (401, "bad_token")


def test_a_token_opens_only_its_own_room(server):
    ours, theirs = server.room(), server.room()
    for token in (theirs.tokens["Ada"], "nonsense"):
        answer = server.request("GET", f"/api/rooms/{ours.code}/view", token=token)
        assert error(answer) == (401, "bad_token")


def test_start_is_the_hosts_and_needs_three(server):
    assert error(server.room().attempt("Bo", "start")) == (403, "host_only")
    assert error(server.room(names=["Ada"]).attempt("Ada", "start")) == (409, "too_few_players")


def test_the_same_id_changes_nothing_and_answers_the_same(describing):
    first = describing.attempt("Bo", "guess", text=describing.word, id="once")
    describing.act("Ada", "choose", word=describing.view("Ada")["card"][1])
    for number in range(100):
        describing.act("Cy", "guess", text=f"no {number}")
    before = describing.view()
    assert describing.attempt("Bo", "guess", text=describing.word, id="once") == first
    assert describing.view() == before


def test_two_seats_may_use_the_same_id(describing):
    for seat in ("Bo", "Cy"):
        describing.act(seat, "guess", text="qqqq", id="1")
    assert [remark["by"] for remark in describing.view()["feed"]] == ["Bo", "Cy"]


def test_a_refused_id_stays_refused(server):
    room = server.room(names=["Ada", "Bo"])
    first = room.attempt("Ada", "start", id="early")
    room.join("Cy")
    assert room.attempt("Ada", "start", id="early") == first


def test_a_stale_tap_cannot_land_on_the_next_word(describing):
    prompt = describing.view()["prompt"]
    describing.act("Ada", "choose", word=describing.view("Ada")["card"][1])
    late = describing.attempt("Ada", "place", tile="pink", section="not", prompt=prompt)
    assert error(late) == (409, "too_late")
    assert describing.view()["board"] == []


@pytest.mark.parametrize(
    "body",
    [b"", b"[]", b"{", b'{"type": "dance"}', b'{"type": "guess"}', b'{"x":' * 1500, b"\xff\xfe"],
)
def test_a_malformed_action_is_a_bad_request(describing, body):
    assert error(describing.request("POST", "actions", body, "Bo")) == (400, "bad_request")


def test_an_oversized_body_is_refused(describing):
    assert error(describing.attempt("Bo", "guess", text="x" * 9000)) == (413, "too_large")


def test_unknown_games_settings_paths_and_methods_are_named(server):
    def create(**body):
        return error(server.request("POST", "/api/rooms", body))

    assert create(game="chess") == (400, "unknown_game")
    assert create(game="kind-of", settings={"rounds": 0}) == (400, "bad_settings")
    assert create(game="if-you-were", variant="slow") == (400, "bad_settings")
    assert error(server.request("GET", "/api/nothing")) == (404, "not_found")
    assert error(server.request("DELETE", "/api/rooms")) == (405, "method_not_allowed")


def test_a_password_guards_seats_and_the_tv(server):
    room = server.room()
    _, screen = room.request("POST", "screens")
    assert error(room.request("PUT", "password", {"password": "x"}, "Bo")) == (403, "host_only")
    room.request("PUT", "password", {"password": "sésame"}, "Ada")
    assert error(room.join("Di")) == (401, "password_needed")
    assert error(room.join("Di", password="sesame")) == (401, "wrong_password")
    assert room.join("Di", password="sésame")[0] == 200
    assert error(room.request("GET", "view")) == (401, "password_needed")
    assert room.request("GET", "view", headers={"X-Room-Password": "s%C3%A9same"})[0] == 200
    assert server.request("GET", f"/api/rooms/{room.code}/view", token=screen["token"])[0] == 200


def test_a_locked_room_admits_only_the_hosts_guests(server):
    room = server.room()
    room.act("Ada", "set_house_rules", locked=True)
    assert error(room.join("Di")) == (403, "locked")
    assert error(room.request("GET", "view")) == (403, "locked")
    assert error(room.request("POST", "seats", {"name": "Di"}, "Bo")) == (403, "locked")
    assert room.request("POST", "seats", {"name": "Di"}, "Ada")[0] == 200


def test_a_link_moves_a_seat_once(server):
    room = server.room()
    old, link = room.tokens["Bo"], room.request("POST", "link", seat="Bo")[1]["link"]
    assert room.join("", link=link)[1]["name"] == "Bo"
    assert room.view("Bo")["you"] == "Bo"
    assert server.request("GET", f"/api/rooms/{room.code}/view", token=old)[0] == 401
    assert error(room.join("", link=link)) == (401, "bad_token")


def test_the_host_can_give_a_seat_to_another_device(describing):
    describing.act("Ada", "release", name="Bo")
    assert describing.join("bo")[1]["name"] == "Bo"
    assert "guess" in describing.view("Bo")["actions"]
    assert error(describing.join("bo")) == (409, "name_taken")


def test_a_qr_code_is_drawn_for_a_link(server):
    status, picture = server.request("POST", "/api/qr", b"http://192.168.1.2:8000/#BKTR")
    assert (status, b"<svg" in picture) == (200, True)
