/** The dialog that explains a mark between two cards. */

/** @import { Card, Deck } from "../../animals/board/card.js" */
/** @import { Link } from "./grid.js" */
import { html, icon, openDialog, speak, t, words } from "../../../shell/kit.js";
import { cardFace, meetingOf } from "../../animals/board/card.js";
import { isConflict, mark } from "./grid.js";

/**
 * What happens, then the reasons.
 * @param {Deck} deck
 * @param {Link} link
 * @param {Card[]} cards The link's first and second.
 */
export function sentencesOf(deck, link, [first, second]) {
  const note = link.note ? [words(link.note)] : [];
  if (!isConflict(link)) return [...note, t(`ark.exception.${link.kind}`)];
  const { what, why } = meetingOf(deck, first, second);
  return [what, why, ...note];
}

/**
 * @param {Deck} deck
 * @param {Link} link
 * @param {Card[]} cards
 */
export function explain(deck, link, cards) {
  const { territories, byRole } = meetingOf(deck, cards[0], cards[1]);
  const lit = isConflict(link) ? [...territories, byRole ? "role" : "power"] : ["role"];
  speak(sentencesOf(deck, link, cards).join(" "));
  openDialog({
    title: () => t(`ark.mark.${link.kind}`),
    kind: "ark-why",
    body(close) {
      const [what, ...reasons] = sentencesOf(deck, link, cards);
      return html`<div class="dialog-body" tabindex="0">
          <div class="pair">${cardFace(cards[0], { lit })}${mark(link)}${cardFace(cards[1], { lit })}</div>
          <p class="what">${what}</p>
          ${reasons.map((reason) => html`<p>${reason}</p>`)}
        </div>
        <footer>
          <button class="primary" data-do="understood" autofocus @click=${() => close()}>
            ${icon("check")} ${t("ark.board.understood")}
          </button>
        </footer>`;
    },
  });
}
