def results(room, seat="Cy"):
    status, answer = room.request("GET", "results", seat=seat)
    assert status == 200, answer
    return answer


def test_t11_results_stay_open_to_all_until_the_next_game_ends(server, describing):
    room = describing
    status, refusal = room.request("GET", "results")
    assert (status, refusal["error"]) == (404, "no_results")
    assert not room.view()["room"]["has_results"]
    room.act("Bo", "guess", text=room.word)
    room.act("Ada", "end")
    ended, shown = room.view(), results(room)
    assert (shown["game"], shown["winners"]) == ("kind-of", ["Ada", "Bo"])
    assert all(ended[part] == shown[part] for part in shown.keys() - {"game"})

    room.act("Ada", "configure", game="if-you-were")
    room.join("Di")
    room.act("Ada", "start")
    server.kill()
    server.start()
    # Being what they were before this game was dealt, they hold none of its secrets (T1).
    assert [results(room, seat) for seat in ("Ada", "Di", None)] == [shown] * 3
    assert (room.view()["room"]["has_results"], room.view()["recap"]) == (True, [])

    room.act("Ada", "end")
    room.act("Ada", "to_lobby")
    assert (results(room)["game"], results(room)["unplayed"]) == ("if-you-were", True)


def test_t10_results_are_shown_to_just_those_who_may_see_the_view(describing):
    room = describing
    room.act("Ada", "end")
    askers = ({}, {"Authorization": "Bearer nonsense"}, {"X-Room-Password": "open%20sesame"})

    def statuses():
        view, results = (
            [room.request("GET", path, headers=headers)[0] for headers in askers]
            for path in ("view", "results")
        )
        assert results == view
        return results

    assert statuses() == [200, 401, 200]
    room.request("PUT", "password", {"password": "open sesame"}, "Ada")
    assert statuses() == [401, 401, 200]
    room.request("PUT", "password", {"password": None}, "Ada")
    room.act("Ada", "set_house_rules", locked=True)
    assert statuses() == [403, 401, 403]
