/** What surrounds the board: the seats, the banner, the buttons, the curtain and the log. */

/** @import { TableClient } from "./client.js" */
import { oneAtATime } from "../double-tap.js";
import { hasFeature } from "../features.js";
import { toggle } from "../pages/controls.js";
import { icon, picture, pictureRow, seatPicture } from "../pictures.js";
import { confirm, saying } from "../render.js";
import { roomButton } from "../rooms/at-table.js";
import { rulesName } from "../rules-name.js";
import { seatName, t, words } from "../sentences.js";
import { mannersName } from "../setup/manners.js";
import { withSymbols } from "../symbols.js";
import { classMap, html, keyed, nothing, repeat } from "../vendor/lit-html.js";
import { botStatusLine } from "./bot-status.js";
import { faceAndBadge, faceInLine, hasFace } from "./faces.js";
import { canSit, openInvitation, openSeatChoice, presence } from "./invitations.js";
import { leaveButton } from "./leaving.js";
import "../fitted-text.js";

/**
 * @param {TableClient} client
 * @param {(seat: number) => unknown} [beside] What else goes by a seat.
 */
export function seatsPanel(client, beside) {
  const { status, playback } = client;
  const several = playback.curtain.mine.length > 1 && client.game.secrets && !status.ending;
  return html`<ol class="seats" data-count=${status.seats.length} aria-label=${t("web.table.players")}>
    ${status.seats.map((seat, number) => {
      const awaited = playback.frame.to_move.includes(number) && (!status.ending || client.replaying);
      const away = !seat.level && !seat.mine && !seat.connected;
      const won = status.ending?.winners.includes(number) && !playback.animating && !client.replaying;
      const mood = !won && client.effects.moodOf(number, playback.frame.ply);
      const face = html`
        ${faceAndBadge(client, number)}
        <span class="who"><b>${seatName(number)}</b><small>${presence(seat)}</small></span>
        <span class="detail">${playback.board.detail?.(number) ?? nothing}</span>
        ${awaited ? html`<span class="turn">${picture("shell/wait", t("web.table.awaited"))}</span>` : nothing}
        ${won ? html`<span class="reaction">${picture("shell/crown", t("web.ending.winner"))}</span>` : nothing}
        ${mood ? html`<span class="reaction" data-mood=${mood}>${picture(`shell/${mood}`)}</span>` : nothing}
        ${away ? html`<span class="away-mark">${icon(seat.open ? "invite" : "offline")}</span>` : nothing}`;
      return html`<li class=${classMap({ awaited, away })} data-seat=${number}>
        ${
          several && seat.mine
            ? html`<button class="seat" data-do="pass" @click=${() => client.pass(number)}>${face}</button>`
            : html`<div class="seat">${face}</div>`
        }
        ${beside?.(number)}
      </li>`;
    })}
  </ol>`;
}

/** @param {TableClient} client */
function prompt(client) {
  const { status, playback, socket } = client;
  if (client.looking) return t("web.table.looking");
  if (client.replaying) return t("web.review.place", { ply: playback.frame.ply, last: client.latest.ply });
  if (!socket.online) return t("web.table.offline");
  if (client.countdown.told?.paused) return t("web.manners.pause");
  if (status.ending && !playback.animating) return words(status.ending.verdict);
  if (client.awaited && (client.moves.length || !playback.animating)) {
    const whose = playback.curtain.mine.length > 1 ? t("web.turn.named", { player: { seat: client.seat ?? 0 } }) : "";
    const task = playback.board.prompt?.();
    return [whose || (task && status.seats.length === 1 ? "" : t("web.turn.yours")), task].join(" ");
  }
  const awaited = playback.frame.to_move.filter((seat) => seat !== client.seat);
  if (awaited.some((seat) => status.seats[seat].open)) return t("web.turn.guest");
  return awaited.length ? t("web.turn.waiting", { players: awaited.map((seat) => ({ seat })) }) : "";
}

/**
 * @param {TableClient} client
 * @param {unknown} control Shown beside the prompt.
 */
export function bannerPanel(client, control) {
  const { playback, game, socket } = client;
  const latest = playback.log.map((event) => playback.curtain.event(event).line).findLast(Boolean);
  const text = playback.message?.text ?? latest ?? { key: `${game.id}.tagline`, pictures: ["shell/point"] };
  const yours = client.awaited && !playback.animating && socket.online && !client.countdown.told?.paused;
  return html`<fitted-text class=${classMap({ banner: true, refusal: Boolean(playback.message?.refusal) })}>
    <div class="news" role="status">${keyed(playback.message, saying(text))}</div>
    <div class=${classMap({ prompt: true, yours, offline: !socket.online })}>
      <p role="status">${prompt(client)}</p>
      ${control}
    </div>
    ${botStatusLine(client.botStatus)}
  </fitted-text>`;
}

/** @param {TableClient} client */
export function actionsPanel(client) {
  const { status, playback, game } = client;
  const { holder, mine } = playback.curtain;
  const taker = status.can_take_back.at(0);
  const resign = async () => {
    const key = status.seats.length > 2 ? "web.table.resign_to_bot" : "web.table.resign_question";
    const question = { key, values: { player: { seat: holder ?? 0 } }, pictures: ["shell/flag"] };
    if (await confirm(question, t("web.table.resign"))) await client.change("resign", { seat: holder });
  };
  const takeBack = async () => {
    const question = { key: "web.table.undo_ending", pictures: ["shell/back", "shell/trophy"] };
    if (client.draft) await client.setDraft([]);
    else if (!status.ending || (await confirm(question, t("web.table.undo")))) {
      await client.change("takeback", { seat: taker });
    }
  };
  /**
   * @param {"hint" | "undo" | "resign" | "invite"} name
   * @param {boolean} enabled
   * @param {() => unknown} action
   */
  const button = (name, enabled, action) =>
    html`<button data-do=${name} aria-disabled=${!enabled} @click=${oneAtATime(() => enabled && action())}>
      ${icon(name)}<span>${t(`web.table.${name}`)}</span>
    </button>`;
  const playing = mine.length > 0 && !status.ending;
  const undoable = game.choices && mine.length && !(status.ending && (game.secrets || !playback.frame.outcome));
  return html`
    ${playing && game.choices && status.manners.hints ? button("hint", client.awaited && client.moves.length > 0, () => client.askHint()) : nothing}
    ${undoable ? button("undo", Boolean(client.draft) || taker !== undefined, takeBack) : nothing}
    ${playing ? button("resign", true, resign) : nothing}
    ${hasFeature("invitations") && (mine.length || status.host) && !status.ending && !status.room ? button("invite", true, () => openInvitation(client)) : nothing}
    ${roomButton(client)}
    ${
      canSit(client)
        ? html`<button data-do="welcome" @click=${() => openSeatChoice(client)}>
            ${icon("invite")}<span>${t("web.company.sit")}</span>
          </button>`
        : nothing
    }`;
}

/**
 * The game's aids, which any player may switch for the whole table.
 * @param {TableClient} client
 */
export function aidsPanel(client) {
  const { status, playback, game } = client;
  if (!status.host && !playback.curtain.mine.length) return nothing;
  return Object.entries(status.aids).map(([name, now]) => {
    const [label, help] = ["label", "help"].map((part) => t(`${game.id}.aid.${name}.${part}`));
    return toggle(name, label, help, now, (on) => client.change("aid", { name, on }));
  });
}

/**
 * A takeback that waits for consent. It takes the banner's place, so that the move in question stays in sight.
 * @param {TableClient} client
 */
export function takebackPanel(client) {
  const { takeback, seats } = client.status;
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
      @click=${oneAtATime(() => client.change("consent", { seat, agree }))}>${icon(agree ? "check" : "close")} ${t(label)}</button>`;
  return html`<fitted-text class="request" role="alert">
    ${saying({ key, values, pictures: ["shell/back"] })}
    <div>
      ${asked !== undefined ? [answer(asked, false, "web.no"), answer(asked, true, "web.yes")] : nothing}
      ${asked === undefined && seats[takeback.seat].mine ? answer(takeback.seat, false, "web.cancel") : nothing}
    </div>
  </fitted-text>`;
}

/** @param {TableClient} client */
export function curtainPanel(client) {
  const seat = client.curtainSeat;
  if (seat === null && client.looking) {
    return html`<button class="primary large hand-on" data-do="hand-on" @click=${() => client.handOn()}>
      ${picture("shell/curtain")} ${t("web.table.hand_on")}
    </button>`;
  }
  if (seat === null) return nothing;
  const sitter = client.status.seats[seat];
  return html`<div class="curtain">
    <div>
      <span class="sitter">${hasFace(sitter) ? seatPicture(sitter) : nothing}${picture("shell/curtain")}</span>
      <p role="status">${t("web.table.curtain", { player: { seat } })}</p>
      <button class="primary large" data-do="lift" @click=${() => client.liftCurtain()}>
        ${icon("eye")} ${t("web.table.lift", { player: { seat } })}
      </button>
    </div>
  </div>`;
}

/**
 * The rules that the table plays by, if the game has a choice of them, and what it limits.
 * @param {TableClient} client
 */
export function rulesLine({ game, status }) {
  const names = [rulesName(game, status.seats.length, status.options), mannersName(status.manners)];
  const rules = names.filter(Boolean).join(" · ");
  return rules ? html`<p class="rules-name">${rules}</p>` : nothing;
}

/** @param {TableClient} client */
export function logPanel(client) {
  const { playback } = client;
  return html`<section class="log" aria-label=${t("web.table.log")} tabindex="0">
    ${rulesLine(client)}
    <header><h2>${t("web.table.log")}</h2>${leaveButton(client)}</header>
    <ol reversed>
      ${repeat(
        playback.log.toReversed(),
        (event) => event,
        (event) => {
          const { line } = playback.curtain.event(event);
          if (!line) return nothing;
          const face = faceInLine(line, client.status.seats);
          return html`<li>${face}${pictureRow(line.pictures)}<span>${withSymbols(line)}</span></li>`;
        },
      )}
    </ol>
  </section>`;
}
