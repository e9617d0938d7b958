import jsonpatch
import pytest

from tests.server.hosting import ok, refusal


def heard(match, seat=None):
    return [line["text"] for line in match.get("/chat", seat)]


@pytest.mark.rule("table-8")
def test_each_line_reaches_its_audience_alone_and_none_is_in_the_record(host):
    match = host.seated(setup="melee", master=True)
    ok(match.say("a", "to all"), 201)
    ok(match.say("a", "to my side", channel="side"), 201)
    ok(match.say("a", "a question", channel="master"), 201)
    ok(match.say("master", "an answer", channel="master", to="a"), 201)
    assert heard(match) == heard(match, "b") == ["to all"]
    assert heard(match, "c") == ["to all", "to my side"]
    assert heard(match, "a") == heard(match, "master") == ["to all", "to my side", "a question", "an answer"]
    assert "to all" not in match.call("GET", "/record", "master").text


@pytest.mark.parametrize("line", [{"text": " \n"}, {"text": "あ" * 2001}, {"text": "Hm", "channel": "master"}])
def test_a_line_that_is_blank_too_long_or_for_nobody_is_refused(match, line):
    assert refusal(match.say("a", **line))[0] == 422


def test_a_retry_neither_doubles_a_line_nor_brings_it_back(host, match):
    first = ok(match.say("a", "An unkind word", key="k"), 201)
    host.wait(1)
    assert ok(match.say("a", "An unkind word", key="k"), 201) == first
    assert heard(match) == ["An unkind word"]
    ok(match.call("DELETE", f"/chat/{first['id']}", "a"))
    ok(match.say("a", "An unkind word", key="k"), 201)
    assert heard(match) == []
    host.close()
    assert b"unkind" not in host.stored_bytes()


def test_the_master_deletes_any_line_and_sockets_see_it_go(host):
    match = host.seated(master=True)
    public, private = (ok(match.say("a", "Hm", channel=channel), 201)["id"] for channel in ("all", "side"))
    assert refusal(match.call("DELETE", f"/chat/{public}", "b")) == (403, "forbidden")
    assert refusal(match.call("DELETE", f"/chat/{private}", "b")) == (404, "not_found")
    with match.socket() as socket:
        assert [socket.receive_json()["type"] for _ in range(2)] == ["state", "chat"]
        ok(match.call("DELETE", f"/chat/{public}", "master"))
        assert socket.receive_json() == {"type": "chat", "lines": []}


def test_only_its_writer_edits_a_line_which_keeps_its_place_and_none_of_its_old_text(host):
    match = host.seated(master=True)
    first, private = (ok(match.say("a", "An unkind word", channel=channel), 201) for channel in ("all", "side"))
    ok(match.call("DELETE", f"/chat/{private['id']}", "a"))
    ok(match.say("b", 'Is it "edited":true?'), 201)

    def edit(seat, line, text):
        return match.call("PUT", f"/chat/{line['id']}", seat, {"text": text})

    assert ok(edit("a", first, "An unkind word")) == first
    assert [refusal(edit(seat, first, "Forged"))[0] for seat in ("b", "master")] == [403, 403]
    assert [refusal(edit("a", first, text))[0] for text in (" \n", "あ" * 2001)] == [422, 422]
    assert refusal(edit("a", private, "Back again"))[0] == 404
    assert ok(edit("a", first, "A kind\nword")) == first | {"text": "A kind\nword", "edited": True}
    assert heard(match) == ["A kind\nword", 'Is it "edited":true?']
    host.close()
    assert b"unkind" not in host.stored_bytes()


def test_a_socket_that_takes_patches_is_told_of_an_edit(match):
    lines = [ok(match.say("a", text), 201) for text in ("One", "Tow", "Three")]
    with match.socket(changes_only=True) as socket:
        _, frame = (socket.receive_json() for _ in range(2))
        ok(match.call("PUT", f"/chat/{lines[1]['id']}", "a", {"text": "Two"}))
        patched = jsonpatch.apply_patch(frame, socket.receive_json()["patch"])
    assert [line["text"] for line in patched["lines"]] == ["One", "Two", "Three"]
