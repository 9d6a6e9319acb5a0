"""An evening in a room: following to a seat, taking turns, and the score."""

from tests.support.visitor import receive, refused


def test_every_device_follows_from_game_to_game_and_the_score_is_kept(host):
    fox, dog = host.guest("fox"), host.guest("dog")
    with host.listen_to_room(), fox.listen_to_room(), dog.listen_to_room() as socket:
        assert receive(socket)["table"] is None
        first = host.start("babylon", 2)
        assert receive(socket, lambda it: it["table"])["tables"][0]["people"] == [0, 1]
        assert [seat["mine"] for seat in fox.standing(first)["seats"]] == [False, True]
        assert dog.frame(first)["views"] == {} and dog.standing(first)["room"] == host.room
        assert refused(host.ask("tables", game="jungle", players=2)) == (409, "conflict")
        host.post(first, "resign", seat=0).raise_for_status()
        receive(socket, lambda it: it["people"][1]["trophies"] == ["babylon"])

        second = host.start("rummy", 4, level="random")
        assert receive(socket, lambda it: it["table"] == second)["tables"][0]["people"] == [2, 1, 0, None]
        assert dog.standing(second)["seats"][3]["level"] == "random"
        host.ask("abandon", table=second).raise_for_status()
        receive(socket, lambda it: it["table"] is None)
    assert host.trophies() == [[], ["babylon"], []]
