/** What surrounds the board: the seats, the banner, the buttons, the curtain and the log. */

/** @import { Sitting } from "./sitting.js" */
import { toggle } from "../pages/controls.js";
import { icon, picture, pictureRow, seatPicture } from "../pictures.js";
import { confirm, saying } from "../screen.js";
import { classMap, html, keyed, nothing, repeat } from "../vendor/lit-html.js";
import { seatName, t, words } from "../words.js";
import { openInvitation, openWelcome, presence } from "./company.js";

/** @param {Sitting} sitting */
export function seatsPanel(sitting) {
  const { standing, stage } = sitting;
  const several = stage.viewpoint.mine.length > 1 && sitting.game.secrets && !standing.ending;
  return html`<ol class="seats" data-count=${standing.seats.length} aria-label=${t("web.table.players")}>
    ${standing.seats.map((seat, number) => {
      const awaited = stage.frame.to_move.includes(number) && (!standing.ending || sitting.reviewing);
      const away = !seat.level && !seat.mine && !seat.connected;
      const face = html`
        <span class="badge">${stage.board.badge?.(number) ?? seatPicture(seat)}</span>
        <span class="who"><b>${seatName(number)}</b><small>${presence(seat)}</small></span>
        <span class="detail">${stage.board.detail?.(number) ?? nothing}</span>
        ${awaited ? html`<span class="turn">${picture("shell/wait", t("web.table.awaited"))}</span>` : nothing}
        ${away ? html`<span class="away-mark">${icon(seat.open ? "invite" : "offline")}</span>` : nothing}`;
      return html`<li class=${classMap({ awaited, away })} data-seat=${number}>
        ${
          several && seat.mine
            ? html`<button class="seat" data-do="pass" @click=${() => sitting.pass(number)}>${face}</button>`
            : html`<div class="seat">${face}</div>`
        }
      </li>`;
    })}
  </ol>`;
}

/** @param {Sitting} sitting */
function prompt(sitting) {
  const { standing, stage, line } = sitting;
  if (sitting.reviewing) return t("web.review.place", { ply: stage.frame.ply, last: sitting.latest.ply });
  if (!line.online) return t("web.table.offline");
  if (standing.ending && !stage.acting) return words(standing.ending.verdict);
  if (sitting.awaited && (sitting.moves.length || !stage.acting)) {
    const whose = stage.viewpoint.mine.length > 1 ? t("web.turn.named", { player: { seat: sitting.seat ?? 0 } }) : "";
    const task = stage.board.prompt?.();
    return [whose || (task && standing.seats.length === 1 ? "" : t("web.turn.yours")), task].join(" ");
  }
  const awaited = stage.frame.to_move.filter((seat) => seat !== sitting.seat);
  if (awaited.some((seat) => standing.seats[seat].open)) return t("web.turn.guest");
  return awaited.length ? t("web.turn.waiting", { players: awaited.map((seat) => ({ seat })) }) : "";
}

/** @param {Sitting} sitting */
export function bannerPanel(sitting) {
  const { stage, game, line } = sitting;
  const latest = stage.log.map((event) => stage.viewpoint.event(event, stage.frame).line).findLast(Boolean);
  const text = stage.message?.text ?? latest ?? { key: `${game.id}.tagline`, pictures: ["shell/point"] };
  const yours = sitting.awaited && !stage.acting && line.online;
  return html`<div class=${classMap({ banner: true, refusal: Boolean(stage.message?.refusal) })}>
    <div class="news" role="status">${keyed(stage.message, saying(text))}</div>
    <p class=${classMap({ prompt: true, yours, offline: !line.online })} role="status">${prompt(sitting)}</p>
  </div>`;
}

/** @param {Sitting} sitting */
export function actionsPanel(sitting) {
  const { standing, stage, game } = sitting;
  const { holder, mine } = stage.viewpoint;
  const taker = standing.can_take_back.at(0);
  const resign = async () => {
    const key = standing.seats.length > 2 ? "web.table.resign_to_bot" : "web.table.resign_question";
    const question = { key, values: { player: { seat: holder ?? 0 } }, pictures: ["shell/flag"] };
    if (await confirm(question, t("web.table.resign"))) sitting.change("resign", { seat: holder });
  };
  const takeBack = () => (sitting.draft ? sitting.setDraft([]) : sitting.change("takeback", { seat: taker }));
  /**
   * @param {"hint" | "undo" | "resign" | "invite"} name
   * @param {boolean} enabled
   * @param {() => unknown} action
   */
  const button = (name, enabled, action) =>
    html`<button data-do=${name} aria-disabled=${!enabled} @click=${() => enabled && action()}>
      ${icon(name)}<span>${t(`web.table.${name}`)}</span>
    </button>`;
  const playing = mine.length > 0 && !standing.ending;
  const undoable = game.choices && mine.length && !(standing.ending && (game.secrets || !stage.frame.outcome));
  return html`
    ${playing && game.choices ? button("hint", sitting.awaited && sitting.moves.length > 0, () => sitting.askHint()) : nothing}
    ${undoable ? button("undo", Boolean(sitting.draft) || taker !== undefined, takeBack) : nothing}
    ${playing ? button("resign", true, resign) : nothing}
    ${(mine.length || standing.host) && !standing.ending ? button("invite", true, () => openInvitation(sitting)) : nothing}
    ${
      !mine.length && !standing.ending && standing.seats.some((seat) => seat.open)
        ? html`<button data-do="welcome" @click=${() => openWelcome(sitting)}>
            ${icon("invite")}<span>${t("web.company.sit")}</span>
          </button>`
        : nothing
    }`;
}

/**
 * The game's aids, which any player may switch for the whole table.
 * @param {Sitting} sitting
 */
export function aidsPanel(sitting) {
  const { standing, stage, game } = sitting;
  if (!standing.host && !stage.viewpoint.mine.length) return nothing;
  return Object.entries(standing.aids).map(([name, now]) => {
    const [label, help] = ["label", "help"].map((part) => t(`${game.id}.aid.${name}.${part}`));
    return toggle(name, label, help, now, (on) => sitting.change("aid", { name, on }));
  });
}

/**
 * A takeback that waits for consent.
 * @param {Sitting} sitting
 */
export function takebackPanel(sitting) {
  const { takeback, seats } = sitting.standing;
  if (!takeback) return nothing;
  const asked = takeback.waiting.find((seat) => seats[seat].mine);
  const values = {
    player: { seat: takeback.seat },
    others: (asked === undefined ? takeback.waiting : [asked]).map((seat) => ({ seat })),
  };
  const key = asked === undefined ? "web.table.takeback_waits" : "web.table.takeback_question";
  /**
   * @param {number} seat
   * @param {boolean} agree
   * @param {string} label
   */
  const answer = (seat, agree, label) =>
    html`<button class=${agree ? "primary" : ""} data-do=${agree ? "agree" : "refuse"}
      @click=${() => sitting.change("consent", { seat, agree })}>${icon(agree ? "check" : "close")} ${t(label)}</button>`;
  return html`<div class="request" role="alert">
    ${saying({ key, values, pictures: ["shell/back"] })}
    <div>
      ${asked !== undefined ? [answer(asked, false, "web.no"), answer(asked, true, "web.yes")] : nothing}
      ${asked === undefined && seats[takeback.seat].mine ? answer(takeback.seat, false, "web.cancel") : nothing}
    </div>
  </div>`;
}

/** @param {Sitting} sitting */
export function curtainPanel(sitting) {
  const seat = sitting.curtain;
  if (seat === null) return nothing;
  return html`<div class="curtain">
    <div>
      ${picture("shell/curtain")}
      <p role="status">${t("web.table.curtain", { player: { seat } })}</p>
      <button class="primary large" data-do="lift" @click=${() => sitting.liftCurtain()}>
        ${icon("eye")} ${t("web.table.lift", { player: { seat } })}
      </button>
    </div>
  </div>`;
}

/** @param {Sitting} sitting */
export function logPanel({ stage }) {
  return html`<section class="log" aria-label=${t("web.table.log")} tabindex="0">
    <h2>${t("web.table.log")}</h2>
    <ol reversed>
      ${repeat(
        stage.log.toReversed(),
        (event) => event,
        (event) => {
          const { line } = stage.viewpoint.event(event, stage.frame);
          return line ? html`<li>${pictureRow(line.pictures)}<span>${words(line)}</span></li>` : nothing;
        },
      )}
    </ol>
  </section>`;
}
