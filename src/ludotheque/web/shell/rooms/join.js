/** The page at /join, and at /tv for a big screen: a room's code is typed there, or comes in the link of its QR code. */

/** @import { Page, Text } from "../types.js" */
import { reasonOf, request } from "../api.js";
import { oneAtATime } from "../double-tap.js";
import { here, pageUrl, replaceAddress } from "../navigation.js";
import { typed } from "../pages/controls.js";
import { NAME, topBar } from "../pages/top-bar.js";
import { icon, picture } from "../pictures.js";
import { redraw, saying } from "../render.js";
import { t, words } from "../sentences.js";
import { speak } from "../sound.js";
import { html, live, nothing } from "../vendor/lit-html.js";
import { replacePage } from "./following.js";
import { loadRoomStyles } from "./styles.js";

const CODE_LENGTH = 5;

/** @returns {Promise<Page>} */
export async function joinPage() {
  const { hash, pathname } = here();
  const screen = pathname === "/tv";
  let letters = "";
  /** @type {Text | null} */
  let refusal = null;

  /** @param {string} code */
  const join = async (code) => {
    try {
      const { id } = await request("POST", "/rooms/join", { code, screen });
      await replacePage(`/room/${id}/${screen ? "screen" : "who"}`);
    } catch (error) {
      refusal = reasonOf(error);
      speak(words(refusal));
      redraw();
    }
  };
  /** @param {Event} event */
  const type = (event) => {
    const before = letters;
    letters = typed(event)
      .toUpperCase()
      .replace(/[^A-Z]/g, "")
      .slice(0, CODE_LENGTH);
    if (letters !== before) refusal = null;
    // A phone's keyboard that is still composing a word would repeat it if the field were changed.
    if (!(/** @type {InputEvent} */ (event).isComposing)) redraw();
    if (letters !== before && letters.length === CODE_LENGTH) join(letters);
  };
  const submit = () => letters && join(letters);

  await loadRoomStyles();
  return {
    title: () => `${t("rooms.join.title")} · ${NAME}`,
    enter: () => {
      if (!hash) return document.querySelector(/** @type {"input"} */ ("[name=code]"))?.focus();
      replaceAddress(pathname);
      join(hash.slice(1));
    },
    render: () => html`${topBar(t(screen ? "rooms.screen.title" : "rooms.join.title"))}
      <main class="room-join">
        <div class="room-felt">
          ${picture(screen ? "shell/television" : "shell/key")}
          <label>
            <h2>${t("rooms.join.type")}</h2>
            <input name="code" class="room-code-field" autocomplete="off" autocapitalize="characters" autocorrect="off"
              spellcheck="false" enterkeyhint="go" placeholder=${"•".repeat(CODE_LENGTH)} .value=${live(letters)} @input=${type}
              @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && submit()} />
          </label>
          <div role="alert">${saying(refusal)}</div>
          <button class="primary large" data-do="join" @click=${oneAtATime(submit)}>${icon("play")} ${t("rooms.join.go")}</button>
          ${screen ? nothing : html`<p>${t("rooms.join.scan")}</p><a data-do="as-screen" href=${pageUrl("/tv")}>${t("rooms.screen.be")}</a>`}
        </div>
      </main>`,
  };
}
