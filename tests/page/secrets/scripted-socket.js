/** A stand-in for a table's socket, whose messages and answers are the test's. */

export const server = { snapshot: null, deliver() {}, answer() {} };

export class TableSocket {
  id = "test";
  online = true;
  first = Promise.resolve(server.snapshot);

  listen(deliver) {
    server.deliver = deliver;
    deliver(server.snapshot);
  }

  async post() {
    return server.answer();
  }

  async play() {}
  report() {}
  close() {}
}
