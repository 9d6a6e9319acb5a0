"""A client of the documented protocol, which keeps all that the server sends it."""

import json
import secrets

import httpx
from websockets.sync.client import connect


class Visitor:
    def __init__(self, url, **settings):
        # The server speaks plain HTTP, and loading certificates for each client is slow.
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=120, verify=False, **settings)
        self.token = self.http.post("/api/visitors").json()["token"]
        self.http.headers["authorization"] = f"Bearer {self.token}"
        self.responses = []
        self.http.event_hooks["response"] = [self.responses.append]

    def get(self, table, path=""):
        return self.http.get(f"/api/tables/{table}{path}")

    def post(self, table, action, **body):
        return self.http.post(f"/api/tables/{table}/{action}", json=body)

    def create(self, game, *who, **settings):
        """Each seat is a `who`, or all its fields."""
        seats = [{"who": seat} if isinstance(seat, str) else seat for seat in who]
        response = self.http.post("/api/tables", json={"game": game, "seats": seats, **settings})
        return response.raise_for_status().json()["id"]

    def new_player(self, face, name=""):
        return self.http.post("/api/players", json={"name": name, "face": face}).raise_for_status().json()["id"]

    def players(self):
        return self.http.get("/api/players").raise_for_status().json()["players"]

    def progress(self, player):
        return self.http.get(f"/api/players/{player}/progress").raise_for_status().json()["games"]

    def upload(self, record):
        return self.http.post("/api/records", json=record)

    def invite(self, table, guest, seat=None, name=""):
        guest.post(table, "join", code=self.get(table, "/invitation").json()["code"]).raise_for_status()
        if seat is not None:
            guest.post(table, "claim", seat=seat, name=name).raise_for_status()
        return guest

    def delete(self, table):
        self.http.delete(f"/api/tables/{table}").raise_for_status()

    def notices(self, table):
        """What kinds of notice the table's log holds."""
        return [it["line"]["key"].removeprefix("table.notice.") for it in self.get(table).json()["notices"]]

    def frame(self, table):
        return self.get(table).raise_for_status().json()["frame"]

    def standing(self, table):
        return self.get(table).raise_for_status().json()["table"]

    def batch(self, table, seat, *moves):
        counter = self.frame(table)["views"][str(seat)]["counter"]
        return {"seat": seat, "counter": counter, "id": secrets.token_hex(8), "moves": moves}

    def play(self, table, seat, *moves):
        return self.post(table, "moves", **self.batch(table, seat, *moves))

    def listen(self, table, **settings):
        url = f"{str(self.http.base_url).replace('http', 'ws', 1)}/api/tables/{table}/live"
        return connect(url, additional_headers={"authorization": f"Bearer {self.token}"}, proxy=None, **settings)


def receive(socket, wanted=lambda message: True):
    while not wanted(message := json.loads(socket.recv(120))):
        pass
    return message


def answer_to(socket, batch):
    socket.send(batch if isinstance(batch, str) else json.dumps(batch))
    return receive(socket, lambda message: message["type"] == "answer")


def reaches(ply):
    return lambda message: any(
        frame["ply"] >= ply for frame in message.get("frames") or [message.get("frame")] if frame
    )


def refused(response):
    """The status and code of a refusal, whose message is short and no traceback."""
    error = response.json()["error"]
    assert 0 < len(error["message"]) < 400 and "Traceback" not in error["message"]
    return response.status_code, error["code"]
