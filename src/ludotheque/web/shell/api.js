/** Requests to the server. */

/** @import { Text } from "./types.js" */

/** The server said no, or could not be reached: then `code` is "unreachable". */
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
 * @returns {Promise<any>}
 */
export async function request(method, path, body, seconds = 120) {
  /** @type {any} */
  let answer;
  try {
    const response = await fetch(`/api${path}`, {
      method,
      headers: body ? { "content-type": "application/json" } : {},
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal: AbortSignal.timeout(seconds * 1000),
    });
    answer = await response.json();
  } catch {
    throw new Refusal("unreachable", { key: "web.unreachable", pictures: ["shell/warning"] });
  }
  if (answer.error) throw new Refusal(answer.error.code, answer.error.text, answer.error.faults);
  return answer;
}

/**
 * The sentence of a refusal. Any other error is a fault of the page, and is thrown again.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.text;
  throw error;
}
