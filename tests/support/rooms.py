"""A client of a room's documented protocol."""

from websockets.sync.client import connect

from tests.support.visitor import Visitor


class Device(Visitor):
    room = None

    def open_room(self):
        self.room = self.http.post("/api/rooms").raise_for_status().json()["id"]
        return self

    def join(self, code, **more):
        response = self.http.post("/api/rooms/join", json={"code": code, **more})
        self.room = response.json().get("id", self.room)
        return response

    def ask(self, action, **body):
        return self.http.post(f"/api/rooms/{self.room}/{action}", json=body)

    def remove(self, path=""):
        return self.http.delete(f"/api/rooms/{self.room}{path}")

    def status(self):
        return self.http.get(f"/api/rooms/{self.room}").raise_for_status().json()

    def bring(self, face, name=""):
        """A new player comes in. Returns their number in the room."""
        player = self.new_player(face, name)
        self.ask("people", player=player).raise_for_status()
        return next(int(number) for number, own in self.status()["players"].items() if own == player)

    def guest(self, *faces):
        """Another device in this room, with a person for each face."""
        guest = Device(str(self.http.base_url))
        guest.join(self.status()["code"]).raise_for_status()
        for face in faces:
            guest.bring(face, face.title())
        return guest

    def start(self, game, players, people=None, **setup):
        return self.ask("tables", game=game, players=players, people=people, **setup).raise_for_status().json()["id"]

    def listen_to_room(self, query="", **settings):
        url = f"{str(self.http.base_url).replace('http', 'ws', 1)}/api/rooms/{self.room}/live{query}"
        headers = {"authorization": f"Bearer {self.token}"}
        return connect(url, additional_headers=headers, proxy=None, max_queue=None, **settings)

    def trophies(self):
        return [person["trophies"] for person in self.status()["people"]]
