/** The pictures of the rules page: corners of an Ark. */

/** @import { Deck } from "../../animals/board/card.js" */
/** @import { Link } from "./grid.js" */
import { html, picture } from "../../../shell/kit.js";
import { cardById, cardFace } from "../../animals/board/card.js";
import { between, grid, mark, placed } from "./grid.js";

/**
 * @param {string[]} rows Ids of the default deck. One that an owner's deck lacks is shown by its picture alone.
 * @param {...[Link["kind"], number, number]} links
 */
function corner(rows, ...links) {
  const columns = rows[0].split(" ").length;
  const marks = links.map(([kind, first, second]) => {
    const link = { kind, first, second };
    return html`<span class="mark" data-link=${kind} .style=${between(link, columns)}>${mark(link)}</span>`;
  });
  return (/** @type {{deck: Deck}} */ { deck }) => {
    const cells = rows
      .join(" ")
      .split(" ")
      .map((id, place) => {
        const card = cardById(deck, id);
        const face = card ? cardFace(card, { tile: true }) : picture(`animals/${id}`);
        return html`<span class="cell" .style=${placed(place, columns)}>${face}</span>`;
      });
    return html`<div class="ark-corner">${grid(columns, rows.length, cells, marks)}</div>`;
  };
}

export const figures = {
  goal: corner(["giraffe zebra elephant", "flamingo hare tortoise"]),
  conflict: corner(["zebra lion elephant", "okapi parrot gorilla"], ["wins", 1, 0], ["battle", 1, 2]),
  levels: corner(["impala hyena gazelle", "ostrich warthog oryx"], ["wins", 1, 0], ["wins", 1, 2], ["wins", 1, 4]),
  scorpion: corner(
    ["scorpion meerkat locust", "jerboa gazelle hare"],
    ["truce", 0, 1],
    ["calmed", 1, 2],
    ["calmed", 0, 3],
  ),
  crocodile: corner(["impala crocodile zebra", "oryx dromedary giraffe"], ["wins", 1, 0], ["meal", 1, 2]),
};
