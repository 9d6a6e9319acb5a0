"""A visitor of a site's real Python, which runs in Node's Pyodide."""

import base64
import json
import subprocess
from collections import defaultdict, deque
from itertools import count
from pathlib import Path

import httpx

from tests.support.visitor import Visitor


class PyodideVisitor(Visitor):
    def __init__(self, site):
        command = ["node", Path(__file__).with_name("pyodide_table.mjs"), site]
        self.node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self.ids, self.received = count(), defaultdict(deque)
        self.http = httpx.Client(base_url="http://pocket", transport=httpx.MockTransport(self._carry))

    def send(self, **message):
        """Returns the message's id."""
        message.setdefault("id", next(self.ids))
        print(json.dumps(message), file=self.node.stdin, flush=True)
        return message["id"]

    def next_for(self, number):
        while not self.received[number]:
            line = self.node.stdout.readline()
            assert line, "Node has ended"
            message = json.loads(line)
            self.received[message["id"]].append(message)
        return self.received[number].popleft()

    def python(self, code):
        """The value of the code's last expression, which is a text or a number."""
        return self.next_for(self.send(type="python", code=code)).get("value")

    def _carry(self, request):
        path, body = request.url.raw_path.decode(), base64.b64encode(request.read()).decode()
        answer = self.next_for(self.send(type="request", method=request.method, path=path, body=body or None))
        return httpx.Response(answer["status"], headers=answer["headers"], content=base64.b64decode(answer["body"]))

    def close(self):
        self.node.communicate(timeout=60)
