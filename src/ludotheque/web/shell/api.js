/** Requests to the app. */

/** @import { Text } from "./types.js" */
import { transport } from "./transport.js";

/** The app said no, or could not be reached: then `code` is "unreachable". */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {Text} text
   * @param {Text[]} [faults] All of a file's, of which `text` tells the first.
   */
  constructor(code, text, faults = [text]) {
    super(text.key);
    this.code = code;
    this.text = text;
    this.faults = faults;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body] A file goes as it is, and anything else as JSON.
 * @param {number} [seconds] How long to wait for the answer.
 * @param {(percent: number) => void} [onSent] Is told how much of the body has gone.
 * @returns {Promise<any>}
 */
export async function request(method, path, body, seconds = 120, onSent = undefined) {
  const answer = await transport
    .fetch(path, { method, body: encoded(body), seconds, onSent })
    .then((response) => response.json())
    .catch(unreachable);
  return answer.error ? refuse(answer) : answer;
}

/**
 * As `request`, for an answer that is a file.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<File>}
 */
export async function requestFile(method, path, body, seconds = 300) {
  const response = await transport.fetch(path, { method, body: encoded(body), seconds }).catch(unreachable);
  if (!response.ok) refuse(await response.json().catch(unreachable));
  const contents = await response.blob().catch(unreachable);
  const name = response.headers.get("content-disposition")?.match(/filename="(.*)"/)?.[1];
  return new File([contents], name ?? "", { type: contents.type });
}

/** @param {object} [body] */
function encoded(body) {
  return body instanceof Blob ? body : body && JSON.stringify(body);
}

/**
 * @param {{error: {code: string, text: Text, faults?: Text[]}}} answer
 * @returns {never}
 */
function refuse({ error }) {
  throw new Refusal(error.code, error.text, error.faults);
}

/**
 * @param {unknown} error A transport may give its own reason.
 * @returns {never}
 */
function unreachable(error) {
  if (error instanceof Refusal) throw error;
  throw new Refusal("unreachable", { key: "web.unreachable", pictures: ["shell/warning"] });
}

/**
 * The sentence of a refusal. Any other error is a fault of the page, and is thrown again.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.text;
  throw error;
}
