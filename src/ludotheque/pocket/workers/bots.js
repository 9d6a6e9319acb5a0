/** The second web worker. It posts an empty answer once it runs, then one for each call, or `null` if Python dies. */

import { download, startPython, toJsAndFree } from "./python.js";

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage(null);
}

startPython(download)
  .then((python) => {
    const backend = python.pyimport("ludotheque.pocket.backend");
    backend.prepare_worker();
    self.onmessage = ({ data }) => {
      try {
        const request = python.toPy(data);
        postMessage(toJsAndFree(backend.answer(request)));
        request.destroy();
      } catch (error) {
        fail(error);
      }
    };
    postMessage(new Uint8Array());
  })
  .catch(fail);
