/** How the page reaches the app: on a server, unless the pocket edition puts its worker in the server's place. */

/**
 * A path is one of the protocol's, such as "/tables".
 * @typedef {object} Transport
 * @property {(path: string, sending: Sending) => Promise<Response>} fetch Rejects if the app cannot be reached.
 * @property {(path: string) => Socket} socket
 * @property {(path: string) => string} pictureUrl
 * @property {"" | "#"} pagePrefix What comes before a page's address. A file host knows only the first page.
 * @property {boolean} remote Whether the connection can be lost.
 */

/**
 * @typedef {object} Sending
 * @property {string} method
 * @property {Blob | string} [body]
 * @property {number} seconds How long to wait for the answer.
 * @property {(percent: number) => void} [onSent] Is told how much of the body has gone.
 */

/**
 * The part of a WebSocket that the page uses.
 * @typedef {object} Socket
 * @property {number} readyState
 * @property {((event: MessageEvent<string>) => void) | null} onmessage
 * @property {((event: CloseEvent) => void) | null} onclose
 * @property {(text: string) => void} send
 * @property {() => void} close
 */

const JSON_BODY = { "content-type": "application/json" };

/** @type {Transport} */
export let transport = {
  fetch(path, { method, body, seconds, onSent }) {
    if (onSent) return upload(path, { method, body, seconds }, onSent);
    const signal = AbortSignal.timeout(seconds * 1000);
    return fetch(`/api${path}`, { method, body, signal, headers: body ? JSON_BODY : {} });
  },
  socket: (path) => new WebSocket(`${location.origin.replace("http", "ws")}/api${path}`),
  pictureUrl: (path) => `/api${path}`,
  pagePrefix: "",
  remote: true,
};

/** @param {Transport} other */
export function useTransport(other) {
  transport = other;
}

/**
 * A request that reports how much of it has been sent, which `fetch` cannot.
 * @param {string} path
 * @param {Sending} sending
 * @param {(percent: number) => void} onSent
 * @returns {Promise<Response>}
 */
function upload(path, { method, body, seconds }, onSent) {
  return new Promise((resolve, reject) => {
    const sending = Object.assign(new XMLHttpRequest(), { responseType: "blob", timeout: seconds * 1000 });
    sending.upload.onprogress = ({ loaded, total }) => onSent(Math.floor((100 * loaded) / total));
    sending.onloadend = () => {
      if (sending.status) resolve(new Response(sending.response, { status: sending.status }));
      else reject(new TypeError("The upload got no answer"));
    };
    sending.open(method, `/api${path}`);
    sending.setRequestHeader("content-type", JSON_BODY["content-type"]);
    onSent(0);
    sending.send(body);
  });
}
