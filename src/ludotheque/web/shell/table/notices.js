/** The table's notices, such as its changes of seat and its takebacks, as lines of the log and the banner. */

/** @import { TableNotice } from "../protocol.js" */
/** @import { GameEvent, Seat, Snapshot, Text } from "../types.js" */

const IN_THE_BANNER = 3;

/**
 * @param {TableNotice} notice
 * @returns {GameEvent}
 */
export function noticeEvent({ line }) {
  return { kind: "notice", data: {}, reveals: false, line };
}

/**
 * A snapshot's log, with each notice after the move that it followed.
 * @param {Snapshot} snapshot
 */
export function logWithNotices({ log, notices = [] }) {
  const entries = notices.map((notice) => ({ ply: notice.ply, events: [noticeEvent(notice)] }));
  return [...log, ...entries].sort((one, other) => one.ply - other.ply);
}

/**
 * On the device that asked for a hint, the banner is for the hint itself.
 * @param {TableNotice} notice
 * @param {Seat[]} seats
 */
export function isOwnHint({ line }, seats) {
  return line.key === "table.notice.play.hint" && seats[line.values.player.seat].mine;
}

/**
 * The latest of the notices that came together, as one text.
 * @param {TableNotice[]} notices
 * @returns {Text}
 */
export function bannerText(notices) {
  return notices
    .slice(-IN_THE_BANNER)
    .map(({ line }) => line)
    .reduce((first, next) => ({ key: "web.table.notices", values: { first, next }, pictures: next.pictures }));
}
