/** Animation of events: the next scene is drawn early, and each card slides from its old place to its new one. */

/** @import { SeenEvent, Table } from "../../../shell/kit.js" */
/** @import { Scene } from "./pieces.js" */
import { animate, boxOf, pause, redraw } from "../../../shell/kit.js";

const SLIDE_MS = 550;
/** From the first card dealt to the last, however many there are. */
const DEALING_MS = 400;
/** The count stays on the score sheet, for whoever wants longer. */
const COUNTING_MS = 4000;

export class Animator {
  /**
   * What is drawn in place of the table's scene.
   * @type {Scene | null}
   */
  scene = null;
  /**
   * The count of a deal that has just ended, while it is on show.
   * @type {{scene: Scene, dismiss: () => void} | null}
   */
  count = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  settle() {
    this.count?.dismiss();
    this.scene = this.count = null;
  }

  /**
   * @param {SeenEvent} event
   * @param {Scene} after
   */
  async animate(event, after) {
    const { table } = this;
    const { kind, data } = event;
    const newDeal = after.deal !== table.scene.deal;
    if (kind === "score") return newDeal ? this.#showCount(after) : pause(600);
    if (kind === "refill") return this.#slide([table.find(".stock .rummy-card")], () => this.#box(".discards"));
    if (kind === "deal") {
      this.scene = after;
      redraw();
      return this.#slide(this.#all(":is(.hand, .fan, .discards) .rummy-card"), () => this.#box(".stock"), DEALING_MS);
    }
    const source = this.#box(kind === "draw" ? ".stock" : `[data-hand="${data.seat}"]`);
    const boxes = new Map(this.#all("[data-id]").map((card) => [card.dataset.id, boxOf(card)]));
    this.scene = newDeal ? goneOut(table.scene, event) : after;
    redraw();
    const arriving = [data.card, event.secret.card, ...(data.cards ?? [])];
    const cards = this.#all("[data-id]").filter(
      ({ dataset }) => boxes.has(dataset.id) || arriving.includes(dataset.id),
    );
    const back = kind === "draw" && !event.secret.card ? this.#all(`[data-hand="${data.seat}"] .back`).slice(-1) : [];
    await this.#slide([...cards, ...back], (card) => boxes.get(card.dataset.id) ?? source);
  }

  /** @param {Scene} scene */
  async #showCount(scene) {
    if (!this.scene) return;
    await new Promise((resolve) => {
      this.count = { scene, dismiss: () => resolve(null) };
      pause(COUNTING_MS).then(resolve);
      redraw();
      this.table.find("[data-do=next-deal]")?.focus({ preventScroll: true });
    });
    this.count = null;
  }

  /**
   * @param {(HTMLElement | null)[]} cards
   * @param {(card: HTMLElement) => DOMRect | undefined} origin
   * @param {number} [spread] Between the start of the first card and that of the last.
   */
  #slide(cards, origin, spread = 0) {
    const slides = cards.map((card, index) => {
      const [from, to] = [card && origin(card), card && boxOf(card)];
      if (!from?.height || !to?.height) return null;
      const dx = from.x + from.width / 2 - to.x - to.width / 2;
      const dy = from.y + from.height / 2 - to.y - to.height / 2;
      const zIndex = Math.hypot(dx, dy) > to.height ? 30 : 1;
      const start = { translate: `${dx}px ${dy}px`, scale: from.height / to.height, zIndex };
      return () =>
        animate(card, [start, { translate: "0px 0px", scale: 1, zIndex }], SLIDE_MS, {
          delay: (index * spread) / cards.length,
        });
    });
    return Promise.all(slides.map((slide) => slide?.()));
  }

  /**
   * The box of the last card in a place.
   * @param {string} place
   */
  #box(place) {
    const element = this.#all(`${place} .rummy-card`).at(-1) ?? this.table.find(place);
    return element ? boxOf(element) : undefined;
  }

  /** @param {string} selector */
  #all(selector) {
    const cards = /** @type {NodeListOf<HTMLElement>} */ (this.table.find(".rummy")?.querySelectorAll(selector) ?? []);
    return [...cards];
  }
}

/**
 * The scene after the move that ends a deal. The server sends none, because the same move deals again.
 * @param {Scene} scene
 * @param {SeenEvent} event
 * @returns {Scene}
 */
function goneOut(scene, { kind, data }) {
  /** @type {string[]} */
  const laid = data.cards ?? [data.card];
  const without = (/** @type {string[]} */ cards) => cards.filter((id) => !laid.includes(id));
  const melds = scene.melds.map((meld, index) => {
    if (kind !== "add" || index + 1 !== data.meld) return meld;
    const cards = data.end === "low" ? [...laid, ...meld.cards] : [...meld.cards, ...laid];
    return { ...meld, cards, ends: { ...meld.ends, [data.end]: undefined } };
  });
  return {
    ...scene,
    hand: without(scene.hand),
    known: scene.known.map(without),
    hand_sizes: scene.hand_sizes.map((size, seat) => (seat === data.seat ? size - laid.length : size)),
    discards: kind === "discard" ? [...scene.discards, ...laid] : scene.discards,
    melds: kind === "meld" ? [...melds, { kind: data.kind, owner: data.seat, cards: laid }] : melds,
  };
}
