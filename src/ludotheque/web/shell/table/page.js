/** The page of one table. */

/** @import { BoardModule, Message, Page, Snapshot } from "../types.js" */
import { Refusal, request } from "../api.js";
import { isHandFirst, wholeBoardSwitch } from "../big-screen/hand-first.js";
import { gameEntry, loadBoard } from "../games.js";
import { lessonLink } from "../lessons/links.js";
import { here, replaceAddress } from "../navigation.js";
import { gameDocument } from "../pages/game.js";
import { NAME, noticePage, topBar } from "../pages/top-bar.js";
import { icon } from "../pictures.js";
import { openDialog, redraw, showPage } from "../render.js";
import { noteForRoom, roomOfTable } from "../rooms/at-table.js";
import { t } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { TableClient } from "./client.js";
import { clockPanel, pausePanel } from "./clock.js";
import { closeDrawer, drawer, drawerButton } from "./drawer.js";
import { coachButton, openEnding, rematchButton } from "./ending.js";
import { bringSeatOver, canSit, openSeatChoice } from "./invitations.js";
import { muteButton } from "./mute.js";
import { browserOutput } from "./output.js";
import {
  actionsPanel,
  aidsPanel,
  bannerPanel,
  curtainPanel,
  logPanel,
  rulesLine,
  seatsPanel,
  takebackPanel,
} from "./panels.js";
import { Reactions } from "./reactions.js";
import { Replay } from "./replay.js";
import { skipOnTap } from "./skipping.js";
import { TableSocket } from "./socket.js";

/**
 * @param {string} id
 * @returns {Promise<Page>}
 */
export async function tablePage(id) {
  const code = here().hash.slice(1);
  let current = id;
  if (code) {
    // After a rematch, the invitation leads to the group's latest table.
    current = (await request("POST", `/tables/${id}/join`, { code })).id;
    replaceAddress(`/table/${current}`);
  }
  const socket = new TableSocket(current, redraw);
  try {
    const first = await socket.first;
    if (first.type !== "snapshot") throw new Refusal(first.type, closingText(first));
    const [module, room] = await Promise.all([loadBoard(first.game), roomOfTable(first.table)]);
    const page = new TablePage(socket, module, first, Boolean(code));
    page.client.room = room;
    return page;
  } catch (error) {
    socket.close();
    throw error;
  }
}

/** @param {Message} message */
function closingText(message) {
  return message.type === "refused" ? message.error.text : { key: "web.table.gone" };
}

class TablePage {
  /** @type {{close: () => void} | null} */
  #ending = null;
  #curtained = false;
  #stopSkipping = () => {};

  /**
   * @param {TableSocket} socket
   * @param {BoardModule} module
   * @param {Snapshot} snapshot
   * @param {boolean} invited
   */
  constructor(socket, module, snapshot, invited) {
    this.module = module;
    this.invited = invited;
    const game = gameEntry(snapshot.game);
    this.client = new TableClient(socket, game, module, snapshot, browserOutput, () => this.#offerEnding());
    this.replay = new Replay(this.client);
    this.reactions = new Reactions(this.client);
  }

  enter() {
    const { client } = this;
    this.#stopSkipping = skipOnTap(client);
    client.room?.follower.arrived();
    client.socket.listen((message) => {
      noteForRoom(client, message);
      if (message.type === "snapshot" || message.type === "update") client.receive(message);
      else if (message.type === "trouble") client.playback.tell(message.text, true);
      else if (message.type === "reaction") this.reactions.receive(message);
      else if (message.type !== "heartbeat") showPage(noticePage(closingText(message)));
    });
    if (this.invited && canSit(client)) openSeatChoice(client);
    else bringSeatOver(client);
  }

  leave() {
    this.#stopSkipping();
    this.client.socket.close();
    this.client.playback.stop();
  }

  title() {
    return `${this.client.awaited ? "● " : ""}${t(`${this.client.game.id}.title`)} · ${NAME}`;
  }

  render() {
    const { client } = this;
    const { game, playback, status } = client;
    const rules = html`<button class="round" data-do="rules" aria-label=${t("web.rules.title")}
      @click=${() => this.#openDocument("rules")}>${icon("rules")}</button>`;
    const bar = topBar(t(`${game.id}.title`), rules, () => [aidsPanel(client), this.reactions.muteSwitch()]);
    const over = status.ending && !playback.animating;
    const curtained = client.curtainSeat !== null;
    if (curtained && !this.#curtained) closeDrawer();
    this.#curtained = curtained;
    const paused = Boolean(client.countdown.told?.paused);
    return html`<main class="table" data-game=${game.id} data-ply=${playback.frame.ply} data-phase=${this.#phase()}
        ?data-hand-first=${isHandFirst(client)}>
        ${seatsPanel(client, (seat) => this.reactions.bySeat(seat))}
        ${bannerPanel(client, client.replaying ? this.replay.slider() : nothing)}
        ${takebackPanel(client)} ${clockPanel(client)} ${wholeBoardSwitch(client)} ${this.reactions.announcement()}
        <div class="felt" data-region tabindex="-1">
          ${paused ? pausePanel(client) : curtainPanel(client)}
          <div id="board" ?inert=${curtained || paused}>${playback.board.render()}</div>
        </div>
        <div class="actions" data-region tabindex="-1">
          ${client.replaying ? this.replay.buttons() : actionsPanel(client)}
          ${
            over && !client.replaying
              ? html`${rematchButton(client)} ${coachButton(client)}
                  <button data-do="result" @click=${() => openEnding(client, this.replay)}>
                    ${icon("trophy")}<span>${t("web.ending.result")}</span>
                  </button>`
              : nothing
          }
          ${client.replaying ? nothing : this.reactions.button()} ${muteButton()} ${drawerButton()}
        </div>
        ${drawer(bar, logPanel(client))}
      </main>`;
  }

  /** What the page is doing, in one word, for styles and tests. */
  #phase() {
    const { client } = this;
    if (client.looking) return client.curtainSeat === null ? "looking" : "curtain";
    if (client.playback.animating) return "acting";
    if (client.replaying) return "review";
    if (client.status.ending) return "over";
    if (client.curtainSeat !== null) return "curtain";
    return client.awaited && client.moves.length ? "turn" : "waiting";
  }

  /** @param {string} name */
  #openDocument(name) {
    const { game, reference, ownComponents } = this.client;
    const { title, render } = gameDocument(game.id, name, this.module, reference, !ownComponents);
    const others = name === "rules" ? game.pages : [];
    openDialog({
      title,
      kind: "wide",
      body: () => html`<div class="dialog-body" data-region tabindex="0">
        <div class="links">
          ${name === "rules" ? lessonLink(game.id) : nothing}
          ${others.map(
            (other) => html`<button data-do="page-${other}" @click=${() => this.#openDocument(other)}>
              ${t(`${game.id}.page.${other}`)}
            </button>`,
          )}
        </div>
        ${name === "rules" ? rulesLine(this.client) : nothing} ${render()}
      </div>`,
    });
  }

  /** Opens the end screen once for each end, and closes it if a takeback undoes that end. */
  #offerEnding() {
    if (this.client.status.ending && !this.#ending) this.client.room?.follower.endingShown();
    if (this.client.status.ending) this.#ending ??= openEnding(this.client, this.replay);
    else {
      this.#ending?.close();
      this.#ending = null;
      if (this.client.replaying) this.replay.stop();
    }
  }
}
