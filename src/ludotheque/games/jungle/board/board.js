/** The Jungle board: pick an animal, then a square. */

/** @import { Board, SeenEvent, Table } from "../../../shell/kit.js" */
/** @import { Animal } from "./pieces.js" */
import { animate, classMap, confirm, drag, html, redraw, repeat, t, travel, useStyles } from "../../../shell/kit.js";
import { animalName, coordinates, landscape, placeOf, SPECIES, squaresInOrder, token } from "./pieces.js";

export { createEditor } from "./editor.js";
export * from "./effects.js";
export { figures } from "./figures.js";

useStyles(new URL("board.css", import.meta.url));

/**
 * @param {Table} table
 * @returns {Board}
 */
export function createBoard(table) {
  return new JungleBoard(table);
}

/** @param {Animal} animal */
function nameOf(animal) {
  return t(`jungle.animal.${animal.species}`);
}

class JungleBoard {
  /** @type {string | null} */
  picked = null;
  /**
   * A move made by dragging, whose animal is shown where it was dropped.
   * @type {string | null}
   */
  dropped = null;
  turned = false;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @returns {Animal[]} */
  get animals() {
    return this.table.scene.animals;
  }

  get flipped() {
    return this.turned || (this.table.mine.length === 1 && this.table.mine[0] === 1);
  }

  /** @param {number} seat */
  face(seat) {
    this.turned = seat === 1;
  }

  /** @param {string} move */
  ends(move) {
    return [move.slice(0, 2), move.slice(2)].map((square) => `[data-square="${square}"]`);
  }

  /** @param {string | null} square */
  animalOn(square) {
    return this.animals.find((animal) => animal.square === square);
  }

  reset() {
    this.picked = null;
  }

  settled() {
    this.dropped = null;
  }

  /** @param {string} square */
  tap(square) {
    const { table, picked } = this;
    if (!table.moves.length) return table.notNow();
    const animal = this.animalOn(square);
    if (animal?.side === table.seat) this.picked = square === picked ? null : square;
    else if (picked) this.move(picked + square);
    else if (animal) table.attempt(square + square);
    redraw();
  }

  /** @param {string} move */
  async move(move) {
    const { table } = this;
    if (!((await this.warned(move)) && (await table.play(move)))) this.dropped = null;
    redraw();
  }

  /**
   * Asks before a move that would lose a hungry animal.
   * @param {string} move
   */
  async warned(move) {
    if (!this.animals.some((animal) => animal.hungry)) return true;
    const trial = await this.table.attempt(move);
    const lost = this.animals.filter(({ id }) =>
      trial?.events.some((it) => it.kind === "starve" && it.data.animal === id),
    );
    if (!lost.length) return trial !== null;
    const values = { animals: lost.map(nameOf), count: lost.length };
    const pictures = [...lost.slice(0, 2).map((animal) => `jungle/${animal.species}`), "jungle/meat", "jungle/gone"];
    return confirm({ key: "jungle.board.warning", values, pictures }, t("jungle.board.anyway"));
  }

  /**
   * @param {PointerEvent} press
   * @param {Animal} animal
   */
  lift(press, animal) {
    drag(press, {
      piece: this.table.find(`[data-animal="${animal.id}"]`),
      start: () => {
        this.picked = animal.square;
        redraw();
      },
      drop: (square) => {
        if (!square || square === animal.square) return;
        if (this.table.moves.includes(animal.square + square)) this.dropped = animal.square + square;
        this.move(animal.square + square);
        redraw();
      },
    });
  }

  /** @param {SeenEvent} event */
  async animate({ kind, data }) {
    const { table } = this;
    const piece = table.find(`[data-animal="${data.animal}"]`);
    if (kind === "starve") {
      await animate(piece, [{ rotate: "0deg" }, { rotate: "-18deg" }, { rotate: "18deg" }, { rotate: "0deg" }], 500);
      return animate(piece, [{ scale: 0.2, opacity: 0, rotate: "180deg" }], 500);
    }
    if (!this.dropped) {
      const translate = travel(piece, table.find(`[data-square="${data.target}"]`));
      await animate(piece, [{ zIndex: 5 }, { scale: 1.25 }, { translate, zIndex: 5 }], 480);
    }
    if (kind === "capture")
      await animate(table.find(`[data-animal="${data.prey}"]`), [{ scale: 1.9, opacity: 0 }], 380);
  }

  prompt() {
    const hungry = this.animals.filter((animal) => animal.hungry);
    const picked = this.animalOn(this.picked);
    if (hungry.length) return t("jungle.board.eat", { animals: hungry.map(nameOf), count: hungry.length });
    const captures = this.table.moves.some((move) => this.animalOn(move.slice(2)));
    if (captures && this.table.options.capture === "forced") return t("jungle.board.forced");
    return picked ? t("jungle.board.drop", { animal: nameOf(picked) }) : t("jungle.board.pick");
  }

  /** @param {number} seat */
  badge(seat) {
    return html`<span class="jungle-token jungle-badge" data-side=${seat} role="img"
      aria-label=${t(`jungle.board.side.${seat}`)}></span>`;
  }

  render() {
    const { table, flipped } = this;
    const squares = squaresInOrder(table.reference.ground, flipped);
    return html`<div class="jungle">
      ${this.ranks(flipped ? 0 : 1)}
      <div class="field">
        ${landscape(table.reference.ground, flipped)}
        <div class="squares" role="group" aria-label=${t("jungle.board.label")} data-arrows>
          ${squares.map((square) => this.square(square))}
        </div>
        <div class="animals" aria-hidden="true">
          ${repeat(
            this.animals,
            (animal) => animal.id,
            (animal) => this.piece(animal),
          )}
        </div>
      </div>
      ${this.ranks(flipped ? 1 : 0)}
    </div>`;
  }

  /** @param {string} square */
  square(square) {
    const { table, picked } = this;
    const animal = this.animalOn(square);
    const movable = table.moves.some((move) => move.startsWith(square));
    const target = picked !== null && table.moves.includes(picked + square);
    const last = table.events.some(({ data }) => data.origin === square || data.target === square);
    const hinted = [table.hint?.[0].slice(0, 2), table.hint?.[0].slice(2)].includes(square);
    const label = [
      square,
      animal && animalName(animal),
      animal?.hungry && t("jungle.board.hungry"),
      t(`jungle.board.${table.reference.ground[square]}`),
      target && t("web.board.target"),
      hinted && t("web.board.hinted"),
    ];
    return html`<button class=${classMap({ bare: true, movable, target, prey: target && Boolean(animal), last, hinted })}
      data-square=${square} data-drop=${square} aria-pressed=${square === picked}
      aria-label=${label.filter(Boolean).join(", ")} @click=${() => this.tap(square)}
      @pointerdown=${(/** @type {PointerEvent} */ press) => movable && animal && this.lift(press, animal)}
      >${coordinates(square, this.flipped)}</button>`;
  }

  /** @param {Animal} animal */
  piece(animal) {
    const landed = this.dropped?.startsWith(animal.square) ? this.dropped.slice(2) : null;
    const [column, row] = placeOf(landed ?? animal.square, this.flipped);
    const movable = this.table.moves.some((move) => move.startsWith(animal.square));
    const marks = {
      picked: animal.square === this.picked,
      movable,
      trapped: Boolean(animal.trapped),
      landed: Boolean(landed),
    };
    return html`<div class=${classMap(marks)} data-animal=${animal.id} .style=${`--column: ${column}; --row: ${row}`}>
      ${token(animal)}
    </div>`;
  }

  /**
   * A side's animals by strength, with the lost ones struck out.
   * @param {number} side
   */
  ranks(side) {
    const lost = SPECIES.filter((species) => !this.animals.some((it) => it.side === side && it.species === species));
    const names = lost.length ? lost.map((species) => t(`jungle.animal.${species}`)) : t("jungle.board.nobody");
    const label = `${t(`jungle.board.side.${side}`)}. ${t("jungle.board.lost", { animals: names })}`;
    return html`<div class="ranks" role="img" aria-label=${label}>
      ${SPECIES.map(
        (species, index) =>
          html`<span class=${lost.includes(species) ? "lost" : ""}>${token({ species, rank: index + 1, side })}</span>`,
      )}
    </div>`;
  }
}
