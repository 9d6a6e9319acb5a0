/** The position editor. The game's own editor draws the position, and the server validates it. */

/** @import { BoardModule, Editor, GameEntry, Text } from "../types.js" */
/** @import { StudyResult } from "./requests.js" */
import { reasonOf } from "../api.js";
import { oneAtATime } from "../double-tap.js";
import { tiles, typed } from "../pages/controls.js";
import { topBar } from "../pages/top-bar.js";
import { icon } from "../pictures.js";
import { redraw, saying } from "../render.js";
import { presetOf } from "../rules-name.js";
import { t, words } from "../sentences.js";
import { speak } from "../sound.js";
import { drawer, drawerButton } from "../table/drawer.js";
import { classMap, html, keyed, live, nothing } from "../vendor/lit-html.js";
import { askCoach } from "./requests.js";
import { action } from "./widgets.js";
import "../fitted-text.js";

export class PositionEditor {
  /**
   * Why the position is impossible.
   * @type {Text | null}
   */
  fault = null;
  /**
   * Text that was typed and is not on the board yet. If it is refused it stays in its field, to be mended.
   * @type {string | null}
   */
  text = null;
  #checks = 0;

  /**
   * @param {GameEntry} game
   * @param {BoardModule} module
   * @param {StudyResult} studied
   * @param {(start?: {options: Record<string, any>, position: string}) => unknown} close
   */
  constructor(game, module, studied, close) {
    this.game = game;
    this.module = module;
    this.close = close;
    this.options = studied.record.options;
    this.toMove = studied.frame.to_move;
    this.editor = this.#editorOf(studied);
  }

  /**
   * @param {StudyResult} studied
   * @returns {Editor}
   */
  #editorOf({ frame, reference, position }) {
    const create = /** @type {NonNullable<BoardModule["createEditor"]>} */ (this.module.createEditor);
    return create({ scene: frame.scene, reference, position, changed: () => this.check() });
  }

  /**
   * Asks whether a position is possible, and says why not.
   * @param {string} [text] If it was typed, rather than set up on the board.
   */
  async check(text) {
    const number = ++this.#checks;
    const position = text === undefined ? this.editor.position() : (this.editor.tidy?.(text) ?? text);
    const start = { options: { ...this.options, ...this.module.optionsOf?.(position) }, position };
    let fault = text === undefined ? (this.editor.fault?.() ?? null) : null;
    this.text = text ?? null;
    redraw();
    try {
      if (!fault) this.toMove = (await askCoach(this.game.id, "position", start)).to_move;
    } catch (error) {
      fault = reasonOf(error);
    }
    if (number !== this.#checks) return null;
    if (fault && words(fault) !== words(this.fault ?? "")) speak(words(fault));
    this.fault = fault;
    redraw();
    return fault ? null : start;
  }

  /** @param {{options: Record<string, any>, position?: string} | null} start */
  async load(start) {
    if (!start) return;
    const number = ++this.#checks;
    try {
      const studied = await askCoach(this.game.id, "study", start);
      // Leaving the field starts this, and the click that left it must not be overtaken.
      if (number !== this.#checks) return;
      this.editor = this.#editorOf(studied);
      await this.check();
    } catch (error) {
      this.fault = reasonOf(error);
      redraw();
    }
  }

  async finish() {
    const start = await this.check(this.text ?? undefined);
    if (start) await this.close(start);
  }

  render() {
    const { game, editor, fault } = this;
    const help = { key: `${game.id}.editor.help`, pictures: ["shell/point"] };
    const reason = fault && { ...fault, pictures: fault.pictures?.length ? fault.pictures : ["shell/no"] };
    const clear = () => {
      editor.clear();
      this.#checks++;
      this.fault = this.text = null;
      redraw();
    };
    return html`<main class="table coach editing" data-game=${game.id} data-phase="editing">
      <fitted-text class=${classMap({ banner: true, refusal: Boolean(fault) })}>
        <div class="news" role="status">${saying(reason ?? help)}</div>
      </fitted-text>
      <div class="felt" data-region tabindex="-1"><div id="board">${keyed(editor, editor.render())}</div></div>
      <div class="actions">
        ${action("cancel", icon("close"), t("web.cancel"), true, () => this.close())}
        ${action("clear", icon("delete"), t("web.analysis.clear"), true, clear)}
        ${action("start", icon("first"), t("web.analysis.start"), true, () => this.load({ options: this.options }))}
        <button class="primary" data-do="done" @click=${oneAtATime(() => this.finish())}>
          ${icon("check")}<span>${t("web.analysis.done")}</span>
        </button>
        ${drawerButton(t("web.analysis.options"))}
      </div>
      ${drawer(topBar(t("web.analysis.title")), this.#settings())}
    </main>`;
  }

  #settings() {
    const { editor, fault } = this;
    const turn = this.toMove.length && !fault ? t("web.analysis.to_move", { player: { seat: this.toMove[0] } }) : "";
    const type = (/** @type {Event} */ event) => {
      this.#checks++;
      this.text = typed(event);
    };
    const written = this.text ?? editor.position();
    return html`<div class="log editor-settings">
        ${editor.controls?.() ?? html`<p role="status">${turn}</p>`}
        ${this.#rules()}
        <label>
          <b>${t("web.analysis.written")}</b>
          <input name="position" maxlength="200" spellcheck="false" autocapitalize="off" .value=${live(written)} @input=${type}
            @change=${async (/** @type {Event} */ event) => this.load(await this.check(typed(event)))} />
        </label>
    </div>`;
  }

  /** The game's presets, if it has any. */
  #rules() {
    const { game } = this;
    const players = game.default_players;
    const usual = Object.fromEntries(game.options[players].map((form) => [form.name, form.default]));
    /** @type {Record<string, Record<string, any>>} */
    const presets = { default: {}, ...game.presets[players] };
    const names = Object.keys(presets);
    if (names.length === 1) return nothing;
    const optionsOf = (/** @type {string} */ name) => ({ ...usual, ...presets[name] });
    const current = presetOf(game, players, this.options);
    /** @type {[string, string][]} */
    const faces = names.map((name) => [name, t(`${game.id}.preset.${name}`)]);
    return html`<div>
      <b>${t("web.analysis.rules")}</b>
      ${tiles("preset", t("web.analysis.rules"), faces, current ?? "", (name) => {
        this.options = optionsOf(name);
      })}
    </div>`;
  }
}
