"""An organiser and their class's tablets, as clients of the documented protocol."""

from tests.support.rooms import Device


class Organiser(Device):
    def organise(self, game, names, **setup):
        self.open_room()
        self.ask("tournament", game=game, **setup).raise_for_status()
        if names:
            self.do("entrants", text="\n".join(names))
        return self

    def do(self, action, **body):
        return self.ask(f"tournament/{action}", **body).raise_for_status().json()

    def tournament(self):
        return self.status()["tournament"]

    def read(self, path=""):
        return self.http.get(f"/api/rooms/{self.room}/tournament{path}").raise_for_status()

    def points(self):
        return {row["person"]: row["points"] for row in self.tournament()["standings"]}


def sit_down(device):
    """Returns the table, once there is one."""
    status = device.status()
    body = {"round": status["tournament"]["round"], "board": status["call"]["board"]}
    device.ask("tournament/ready", **body).raise_for_status()
    return device.status()["table"]


def play_first_moves(device, table, most=1000):
    """On a device that holds both seats. Returns the last frame."""
    for _ in range(most):
        views = device.frame(table)["views"]
        if not (turn := [(int(seat), view["moves"][0]) for seat, view in views.items() if view["moves"]]):
            break
        device.play(table, *turn[0]).raise_for_status()
    return device.frame(table)
