from tachiai.core.requests import Ask, Request


def test_changing_a_requests_detail_does_not_change_the_games_own():
    request = Request("a-1", Ask("plan", detail={"machines": ["one"]}))
    request.detail["machines"].append("two")
    assert request.detail == {"machines": ["one"]}
