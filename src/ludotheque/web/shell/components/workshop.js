/** The dialog in which an owner exports, loads, checks and previews their own components. */

/** @import { Box, GameEntry, Part, PreviewModule, Text } from "../types.js" */
import { Refusal, request } from "../api.js";
import { icon, picture, stylesLoaded, useStyles } from "../pictures.js";
import { printButtons } from "../printing/buttons.js";
import { confirm, openDialog, redraw } from "../screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { capitalised, language, t, words } from "../words.js";
import { inUse, keep, nameOf, own, ownChoice } from "./own.js";
import { download, inBase64, isPicture, refusal, shrunk } from "./transfers.js";

useStyles(new URL("workshop.css", import.meta.url));

/**
 * @typedef {object} Checked
 * @property {Record<string, any>} contents
 * @property {Record<string, Text>} summaries
 * @property {any} preview
 * @property {{game: string, players: number[], headline: Text, lines: Text[]}[]} verdicts
 * @property {number} most_bytes The largest request that the server takes.
 */

/**
 * Resolves once the dialog is closed and its work is done.
 * @param {GameEntry} game
 */
export async function openWorkshop(game) {
  const box = /** @type {Box} */ (game.box);
  const workshop = new Workshop(game.id, box, await import(`/games/${box.folder}/board/preview.js`));
  await stylesLoaded();
  const title = () => t(`${box.folder}.component.title`);
  const { answer } = openDialog({ title, kind: "wide workshop", body: (close) => workshop.render(close) });
  workshop.work(box.parts[0].name, () => workshop.check());
  await answer;
  await workshop.queue;
}

class Workshop {
  /** @type {Checked | null} */
  checked = null;
  /** @type {{name: string, status: Text | null, faults: Text[]}} What is told under one component. */
  news = { name: "", status: null, faults: [] };
  waiting = 0;
  queue = Promise.resolve();

  /**
   * @param {string} gameId
   * @param {Box} box
   * @param {PreviewModule} module
   */
  constructor(gameId, box, module) {
    this.gameId = gameId;
    this.box = box;
    this.module = module;
    this.path = `/games/${gameId}/components`;
  }

  /**
   * Does one thing at a time, and tells under a component how it ended.
   * @param {string} name
   * @param {() => Promise<Text | void>} task
   */
  work(name, task) {
    this.waiting++;
    this.queue = this.queue.then(async () => {
      this.news = { name, status: null, faults: [] };
      try {
        const status = (await task()) ?? null;
        this.news.status = status;
      } catch (error) {
        if (!(error instanceof Refusal)) reportError(error);
        this.news = { name, status: null, faults: error instanceof Refusal ? error.faults : [] };
      }
      this.waiting--;
      redraw();
      document.querySelector(".workshop .faults")?.scrollIntoView({ block: "nearest" });
    });
  }

  /**
   * @param {string} key
   * @param {Text["values"]} [values]
   */
  tell(key, values) {
    this.news.status = { key: `components.${key}`, values };
    redraw();
  }

  async check() {
    this.tell("checking");
    this.checked = await request("POST", `${this.path}/check`, { components: inUse(this.box) });
  }

  /**
   * @param {string} name
   * @param {unknown} contents
   */
  async adopt(name, contents, file = own(this.box, name)?.file ?? "") {
    keep(this.box, name, { file, contents, used: true });
    await this.check();
  }

  /**
   * A file, pictures, or a file with its pictures.
   * @param {Part} part
   * @param {File[]} files
   * @returns {Promise<Text>}
   */
  async load(part, files) {
    const photos = part.pictures ? files.filter(isPicture) : [];
    const [file, ...others] = files.filter((chosen) => !photos.includes(chosen));
    if (others.length) throw refusal({ key: "components.one_file" });
    if (!file) return this.illustrate(part.name, photos);
    const most = Math.floor(((this.checked?.most_bytes ?? Infinity) * 0.74) / 1000);
    if (file.size > most * 1000) throw refusal({ key: "components.too_large", values: { name: file.name, most } });
    const body = { name: file.name, pictures: await this.shrink(photos), file: await inBase64(file) };
    this.tell("reading");
    const { contents } = await request("POST", `${this.path}/${part.name}/upload`, body);
    await this.adopt(part.name, this.withPicturesOf(contents, inUse(this.box)[part.name]), file.name);
    return { key: "components.loaded", values: { file: file.name } };
  }

  /**
   * Pictures go on the owner's component, even while the stand-in is chosen, so that it is never replaced unasked.
   * @param {string} name
   * @param {File[]} files
   * @returns {Promise<Text>}
   */
  async illustrate(name, files) {
    const pictures = await this.shrink(files);
    const earlier = own(this.box, name)?.contents;
    const components = earlier ? { [name]: this.module.withoutPictures?.(earlier) } : {};
    const { contents } = await request("POST", `${this.path}/${name}/illustrate`, { components, pictures });
    await this.adopt(name, this.withPicturesOf(contents, earlier));
    return { key: "components.added", values: { count: files.length } };
  }

  /**
   * @param {unknown} contents
   * @param {unknown} earlier
   */
  withPicturesOf(contents, earlier) {
    return earlier && this.module.withPicturesOf ? this.module.withPicturesOf(contents, earlier) : contents;
  }

  /** @param {File[]} files */
  shrink(files) {
    return shrunk(this.path, files, (number) => this.tell("shrinking", { number, count: files.length }));
  }

  /**
   * @param {string} name
   * @param {string} format
   */
  async export(name, format) {
    this.tell("exporting");
    const body = { components: inUse(this.box), format, language: language() };
    const { file } = await request("POST", `${this.path}/${name}/export`, body);
    download(`${this.say(name, "label").toLowerCase().replaceAll(" ", "-")}.${format}`, file);
  }

  /** @param {string} name */
  async forget(name) {
    const mine = own(this.box, name);
    const question = mine && { key: "components.forget_question", values: { file: nameOf(mine) } };
    if (!question || !(await confirm({ ...question, pictures: ["shell/warning"] }, t("components.forget")))) return;
    this.work(name, () => {
      keep(this.box, name, null);
      return this.check();
    });
  }

  /**
   * @param {string} name
   * @param {string} sentence
   */
  say(name, sentence) {
    return t(`${this.box.folder}.component.${name}.${sentence}`);
  }

  /** @param {() => void} close */
  render(close) {
    return html`<div class="dialog-body" data-region tabindex="-1" data-busy=${this.waiting > 0}>
        <div class="parts">${this.box.parts.map((part) => this.section(part))}</div>
        ${this.checked ? [this.report(this.checked), this.preview(this.checked)] : nothing}
      </div>
      <footer>
        ${this.waiting && this.news.status ? html`<b aria-hidden="true">${words(this.news.status)}</b>` : nothing}
        <button class="primary" data-do="done" @click=${() => close()}>${icon("check")} ${t("components.done")}</button>
      </footer>`;
  }

  /** @param {Part} part */
  section(part) {
    const { name, formats } = part;
    const { status, faults } = this.news.name === name ? this.news : { status: null, faults: [] };
    const summary = this.checked?.summaries[name];
    const endings = formats.map((format) => `.${format}`).join(",");
    return html`<section data-part=${name} data-region tabindex="-1">
      <h3>${this.say(name, "label")}</h3>
      <p>${this.say(name, "help")} ${part.pictures ? this.say(name, "pictures") : nothing}</p>
      <div class="links">
        ${formats.map(
          (
            format,
          ) => html`<button data-do="export-${format}" @click=${() => this.work(name, () => this.export(name, format))}>
            ${icon("download")} ${t("components.download", { format })}
          </button>`,
        )}
        ${this.chooser(part, "load", `${endings},.txt${part.pictures ? ",.tsv,image/*" : ""}`)}
        ${part.pictures ? this.chooser(part, "add_pictures", "image/*") : nothing}
      </div>
      ${
        own(this.box, name)
          ? html`<div class="choice">
              ${ownChoice("workshop", this.box, name, () => this.work(name, () => this.check()))}
              <button class="round" data-do="forget" aria-label=${t("components.forget")} title=${t("components.forget")}
                @click=${() => this.forget(name)}>${icon("delete")}</button>
            </div>`
          : nothing
      }
      <p role="status"><b>${status ? words(status) : nothing}</b> ${summary ? capitalised(words(summary)) : nothing}</p>
      ${
        faults.length
          ? html`<div class="faults" role="alert" tabindex="0">
              <b>${picture("shell/warning")}${t("components.faults", { count: faults.length })}</b>
              <ul>${faults.map((fault) => html`<li>${words(fault)}</li>`)}</ul>
            </div>`
          : nothing
      }
    </section>`;
  }

  /**
   * @param {Part} part
   * @param {"load" | "add_pictures"} kind
   * @param {string} accepted
   */
  chooser(part, kind, accepted) {
    const chosen = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      const files = [...(target.files ?? [])];
      // So that the same file can be chosen again once it is mended.
      target.value = "";
      if (!files.length) return;
      this.work(part.name, () => (kind === "load" ? this.load(part, files) : this.illustrate(part.name, files)));
    };
    return html`<label class="button upload ${kind === "load" ? "primary" : ""}">
      ${icon(kind === "load" ? "upload" : "plus")} ${t(`components.${kind}`)}
      <input type="file" class="unseen" name=${kind} accept=${accepted} ?multiple=${part.pictures} @change=${chosen} />
    </label>`;
  }

  /** @param {Checked} checked */
  report({ verdicts }) {
    return html`<h3>${t("components.report")}</h3>
      <ul class="verdicts">
        ${verdicts.map(
          ({ game, players, headline, lines }) => html`<li data-game=${game} data-playable=${players.length > 0}>
            ${icon(players.length ? "check" : "close")}
            <div><b>${words(headline)}</b>${lines.map((line) => html`<p>${words(line)}</p>`)}</div>
          </li>`,
        )}
      </ul>`;
  }

  /** @param {Checked} checked */
  preview({ preview, contents }) {
    return html`<h3>${t("components.preview")}</h3>
      ${this.module.preview({
        preview,
        contents,
        change: (name, changed) => this.work(name, () => this.adopt(name, changed)),
        addPicture: (name, file, as) => this.work(name, () => this.illustrate(name, [new File([file], as, file)])),
        printButtons: printButtons(this.gameId, inUse(this.box)),
      })}`;
  }
}
