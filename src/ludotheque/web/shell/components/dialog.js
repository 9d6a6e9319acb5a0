/** The dialog in which an owner exports, loads, checks and previews their own components. */

/** @import { CheckedComponents } from "../protocol.js" */
/** @import { ComponentSet, GameEntry, Component, PreviewModule, Text } from "../types.js" */
import { Refusal, request } from "../api.js";
import { oneAtATime } from "../double-tap.js";
import { hasFeature } from "../features.js";
import { icon, picture, stylesLoaded, useStyles } from "../pictures.js";
import { printButtons } from "../printing/buttons.js";
import { confirm, openDialog, redraw } from "../render.js";
import { capitalised, language, t, words } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";
import { download, isPicture, refusal, shrinkPictures, toBase64, upload } from "./files.js";
import { inUse, loadOwn, nameOf, ownChoice, saveOwn } from "./storage.js";

useStyles(new URL("dialog.css", import.meta.url));

/**
 * Resolves once the dialog is closed and its work is done.
 * @param {GameEntry} game
 */
export async function openComponentsDialog(game) {
  const componentSet = /** @type {ComponentSet} */ (game.box);
  const dialog = new ComponentsDialog(
    game.id,
    componentSet,
    await import(`../../games/${componentSet.folder}/board/preview.js`),
  );
  await stylesLoaded();
  const title = () => t(`${componentSet.folder}.component.title`);
  const { answer } = openDialog({ title, kind: "wide components-dialog", body: (close) => dialog.render(close) });
  dialog.enqueue(componentSet.parts[0].name, () => dialog.check());
  await answer;
  await dialog.queue;
}

class ComponentsDialog {
  /** @type {CheckedComponents | null} */
  checked = null;
  /** @type {{name: string, status: Text | null, faults: Text[]}} What is told under one component. */
  notice = { name: "", status: null, faults: [] };
  waiting = 0;
  /** Whether the browser refused to store the last change. */
  unsaved = false;
  queue = Promise.resolve();

  /**
   * @param {string} gameId
   * @param {ComponentSet} componentSet
   * @param {PreviewModule} module
   */
  constructor(gameId, componentSet, module) {
    this.gameId = gameId;
    this.componentSet = componentSet;
    this.module = module;
    this.path = `/games/${gameId}/components`;
  }

  /**
   * Does one thing at a time, and tells under a component how it ended.
   * @param {string} name
   * @param {() => Promise<Text | void>} task
   */
  enqueue(name, task) {
    this.waiting++;
    redraw();
    this.queue = this.queue.then(async () => {
      this.notice = { name, status: null, faults: [] };
      try {
        const status = (await task()) ?? null;
        this.notice.status = status;
      } catch (error) {
        if (!(error instanceof Refusal)) reportError(error);
        this.notice = { name, status: null, faults: error instanceof Refusal ? error.faults : [] };
      }
      this.waiting--;
      redraw();
      document.querySelector(".components-dialog .faults")?.scrollIntoView({ block: "nearest" });
    });
    return this.queue;
  }

  /**
   * @param {string} key
   * @param {Text["values"]} [values]
   */
  tell(key, values) {
    this.notice.status = { key: `components.${key}`, values };
    redraw();
  }

  async check() {
    this.tell("checking");
    this.checked = await request("POST", `${this.path}/check`, { components: inUse(this.componentSet) });
  }

  /**
   * Stores contents and puts them in use, unless no game could be played with them.
   * @param {string} name
   * @param {unknown} contents
   */
  async useContents(name, contents, file = loadOwn(this.componentSet, name)?.file ?? "") {
    this.tell("checking");
    const components = { ...inUse(this.componentSet), [name]: contents };
    /** @type {CheckedComponents} */
    const checked = await request("POST", `${this.path}/check`, { components });
    if (!checked.verdicts.some(({ players }) => players.length))
      throw refusal(...checked.verdicts.flatMap(({ headline, lines }) => [headline, ...lines]));
    this.checked = checked;
    this.unsaved = !saveOwn(this.componentSet, name, { file, contents, used: true });
  }

  /**
   * Changes the owner's contents as they are now stored, which another tab may have done too.
   * @param {string} name
   * @param {(contents: any) => unknown} edit
   */
  async change(name, edit) {
    const mine = loadOwn(this.componentSet, name);
    await (mine ? this.useContents(name, edit(mine.contents)) : this.check());
  }

  /**
   * A file, pictures, or a file with its pictures.
   * @param {Component} part
   * @param {File[]} files
   * @returns {Promise<Text>}
   */
  async load(part, files) {
    const photos = part.pictures ? files.filter(isPicture) : [];
    const [file, ...others] = files.filter((chosen) => !photos.includes(chosen));
    if (others.length) throw refusal({ key: "components.one_file" });
    if (!file) return this.illustrate(part.name, photos);
    const most = Math.floor((this.checked?.most_file_bytes ?? Infinity) / 1000);
    if (file.size > most * 1000) throw refusal({ key: "components.too_large", values: { name: file.name, most } });
    const body = { name: file.name, pictures: await this.shrink(photos), file: await toBase64(file) };
    const { contents } = await upload(`${this.path}/${part.name}/upload`, body, (percent) =>
      percent < 100 ? this.tell("sending", { percent }) : this.tell("reading"),
    );
    const earlier = loadOwn(this.componentSet, part.name)?.contents;
    await this.useContents(part.name, this.withPicturesOf(contents, earlier), file.name);
    const everywhere = this.checked?.verdicts.every(({ players }) => players.length);
    return { key: `components.${everywhere ? "loaded" : "loaded_for_some"}`, values: { file: file.name } };
  }

  /**
   * Pictures go on the owner's component, even while the stand-in is chosen, so that it is never replaced unasked.
   * @param {string} name
   * @param {File[]} files
   * @returns {Promise<Text>}
   */
  async illustrate(name, files) {
    const pictures = await this.shrink(files);
    const earlier = loadOwn(this.componentSet, name)?.contents;
    const components = earlier ? { [name]: this.module.withoutPictures?.(earlier) } : {};
    const { contents } = await request("POST", `${this.path}/${name}/illustrate`, { components, pictures });
    await this.useContents(name, this.withPicturesOf(contents, earlier));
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
    return shrinkPictures(this.path, files, (number) => this.tell("shrinking", { number, count: files.length }));
  }

  /**
   * @param {string} name
   * @param {string} format
   */
  async export(name, format) {
    this.tell("exporting");
    const body = { components: inUse(this.componentSet), format, language: language() };
    const { file } = await request("POST", `${this.path}/${name}/export`, body);
    download(`${this.say(name, "label").toLowerCase().replaceAll(" ", "-")}.${format}`, file);
  }

  /** @param {string} name */
  async forget(name) {
    const mine = loadOwn(this.componentSet, name);
    const question = mine && { key: "components.forget_question", values: { file: nameOf(mine) } };
    if (!question || !(await confirm({ ...question, pictures: ["shell/warning"] }, t("components.forget")))) return;
    this.enqueue(name, () => {
      saveOwn(this.componentSet, name, null);
      return this.check();
    });
  }

  /**
   * @param {string} name
   * @param {string} sentence
   */
  say(name, sentence) {
    return t(`${this.componentSet.folder}.component.${name}.${sentence}`);
  }

  /** @param {() => void} close */
  render(close) {
    return html`<div class="dialog-body" data-region tabindex="-1" data-busy=${this.waiting > 0}>
        ${this.unsaved ? html`<p class="faults" role="alert">${t("components.unsaved")}</p>` : nothing}
        <div class="parts">${this.componentSet.parts.map((part) => this.section(part))}</div>
        ${this.checked ? [this.report(this.checked), this.preview(this.checked)] : nothing}
      </div>
      <footer>
        ${this.waiting && this.notice.status ? html`<b aria-hidden="true">${words(this.notice.status)}</b>` : nothing}
        <button class="primary" data-do="done" @click=${() => close()}>${icon("check")} ${t("components.done")}</button>
      </footer>`;
  }

  /** @param {Component} whole As in the full edition. */
  section(whole) {
    const formats = whole.formats.filter((format) => format !== "xlsx" || hasFeature("workbooks"));
    const part = { ...whole, formats, pictures: whole.pictures && hasFeature("own_pictures") };
    const { name } = part;
    const { status, faults } = this.notice.name === name ? this.notice : { status: null, faults: [] };
    const summary = this.checked?.summaries[name];
    const endings = formats.map((format) => `.${format}`).join(",");
    return html`<section data-part=${name} data-region tabindex="-1">
      <h3>${this.say(name, "label")}</h3>
      <p>${this.say(name, "help")} ${part.pictures ? this.say(name, "pictures") : nothing}</p>
      <div class="links">
        ${formats.map(
          (
            format,
          ) => html`<button data-do="export-${format}" @click=${oneAtATime(() => this.enqueue(name, () => this.export(name, format)))}>
            ${icon("download")} ${t("components.download", { format })}
          </button>`,
        )}
        ${this.chooser(part, "load", `${endings},.txt${formats.includes("xlsx") ? ",.ods,.xls" : ""}${part.pictures ? ",.tsv,image/*" : ""}`)}
        ${part.pictures ? this.chooser(part, "add_pictures", "image/*") : nothing}
      </div>
      ${
        loadOwn(this.componentSet, name)
          ? html`<div class="choice">
              ${ownChoice("components", this.componentSet, name, () => this.enqueue(name, () => this.check()))}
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
   * @param {Component} part
   * @param {"load" | "add_pictures"} kind
   * @param {string} accepted
   */
  chooser(part, kind, accepted) {
    const chosen = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      const files = [...(target.files ?? [])];
      // So that the same file can be chosen again once it is mended.
      target.value = "";
      if (!files.length) return;
      this.enqueue(part.name, () => (kind === "load" ? this.load(part, files) : this.illustrate(part.name, files)));
    };
    return html`<label class="button upload ${kind === "load" ? "primary" : ""}">
      ${icon(kind === "load" ? "upload" : "plus")} ${t(`components.${kind}`)}
      <input type="file" class="unseen" name=${kind} accept=${accepted} ?multiple=${part.pictures} @change=${chosen} />
    </label>`;
  }

  /** @param {CheckedComponents} checked */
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

  /** @param {CheckedComponents} checked */
  preview({ preview, contents }) {
    return html`<h3>${t("components.preview")}</h3>
      ${this.module.preview({
        preview,
        contents,
        change: (name, edit) => this.enqueue(name, () => this.change(name, edit)),
        addPicture: hasFeature("own_pictures")
          ? (name, file, as) => this.enqueue(name, () => this.illustrate(name, [new File([file], as, file)]))
          : null,
        printButtons: printButtons(this.gameId, inUse(this.componentSet)),
      })}`;
  }
}
