/** Requests to the coach's routes, the types of their answers, and a study's URL. See docs/coach.md. */

/** @import * as Protocol from "../protocol.js" */
import { Refusal, request } from "../api.js";
import { goToTable } from "../games.js";
import { here } from "../navigation.js";
import { t } from "../sentences.js";
import { FAR_BEHIND } from "./summary.js";

/** @typedef {{options: Record<string, any>, position: string | null, moves: string[]}} Study */
/** @typedef {Protocol.LineForecast} Forecast */
/** @typedef {Protocol.BestLine} BestLine */
/** @typedef {Protocol.ReviewedMove} MoveReview */
/** @typedef {{options: Record<string, any>, position: string | null, moves: [number, string][]}} GameRecord */
/** @typedef {Omit<Protocol.AnalysisBoard, "record"> & {record: GameRecord}} StudyResult */

const TRIES = 20;
const RETRY_MS = 700;
const COMPILING_SECONDS = 600;

/**
 * A request that waits its turn when the server is busy.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function requestWithRetries(path, body) {
  for (let tries = 1; ; tries++) {
    try {
      return await request(body ? "POST" : "GET", path, body, COMPILING_SECONDS);
    } catch (error) {
      if (tries === TRIES || !(error instanceof Refusal) || error.code !== "over_limit") throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/**
 * @param {string} game
 * @param {"position" | "study" | "chances" | "lines" | "lesson"} question
 * @param {object} body
 */
export function askCoach(game, question, body) {
  return requestWithRetries(`/games/${game}/${question}`, body);
}

/**
 * Opens a new table after a record's first moves.
 * @param {GameRecord} record
 * @param {number} plies
 * @param {{who: string, name?: string}[]} seats
 */
export function playOn(record, plies, seats) {
  return goToTable(
    requestWithRetries("/records", { ...record, moves: record.moves.slice(0, plies), table: { seats } }),
  );
}

/**
 * The address of the analysis board, which holds the whole study.
 * @param {string} game
 * @param {Study} study
 * @param {number} at How many of the moves are on the board.
 */
export function studyUrl(game, { options, position, moves }, at) {
  const parts = { options: JSON.stringify(options), position: position ?? "", moves: moves.join(), at: String(at) };
  return `/game/${game}/analysis#${new URLSearchParams(parts)}`;
}

/** @returns {[Study, number]} */
export function studyFromUrl() {
  const parts = new URLSearchParams(here().hash.slice(1));
  const moves = (parts.get("moves") ?? "").split(",").filter(Boolean);
  const at = Math.max(0, Math.min(moves.length, Math.trunc(Number(parts.get("at") ?? moves.length)) || 0));
  try {
    return [{ options: JSON.parse(parts.get("options") ?? "{}"), position: parts.get("position") || null, moves }, at];
  } catch {
    throw new Refusal("not_found", { key: "web.no_page" });
  }
}

/**
 * Who is ahead, in words.
 * @param {number} chance The first seat's.
 */
export function advantageText(chance) {
  const lead = Math.abs(chance - 0.5);
  if (lead < 0.1) return t("web.coach.even");
  return t(lead < 0.5 - FAR_BEHIND ? "web.coach.ahead" : "web.coach.far_ahead", {
    player: { seat: chance > 0.5 ? 0 : 1 },
  });
}
