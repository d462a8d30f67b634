from bench.fuzz import fuzz


async def test_bad_messages_are_refused_and_change_nothing(tmp_path):
    answers = await fuzz(tmp_path, 3000)
    assert answers.total() >= 3000
    assert {"WebSocket not_now", "WebSocket bad_request", "HTTP 409", "HTTP 400"} <= set(answers)
