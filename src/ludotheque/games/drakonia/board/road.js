/** The road, from the town at the bottom to Drakonia at the top, and the heroes on it. */

/** @import { Reference, Hero } from "./pieces.js" */
/** @import { Turn } from "./turn.js" */
import { capitalised, classMap, html, nothing, repeat, t, useStyles } from "../../../shell/kit.js";
import { cardFace, emblem, heroName, say, sign, token } from "./pieces.js";

useStyles(new URL("road.css", import.meta.url));

const SCENERY = ["meadow", "forest", "crags"];
/** The limit on rounds is only a safeguard, so it shows when so few are left. */
const LAST_ROUNDS = 10;

/**
 * @param {Reference} reference
 * @param {number} space
 */
function spaceName({ points }, space) {
  if (space === 0) return say("town");
  return space === points.length - 1 ? say("drakonia") : say("space", { number: space });
}

/**
 * Troop by troop, with a hidden hero beside its mage.
 * @param {Hero} hero
 */
function rank(hero) {
  return hero.mage ? `${hero.mage}+` : hero.id;
}

/**
 * @param {Turn} turn
 * @param {Hero} hero
 * @param {Hero[]} heroes
 */
function heroButton(turn, hero, heroes) {
  const { reference, scene, shown } = turn;
  const hiding = heroes.some((other) => other.mage === hero.id);
  const line = scene.play?.chosen.indexOf(hero.id) ?? -1;
  const effect = scene.play && line >= 0 ? reference.cards[scene.play.card].targets[line].effect : null;
  const moves = turn.movesOf(hero.id);
  const spell = hero.mage ?? (hiding ? hero.id : null);
  const label = [
    `${capitalised(heroName(reference, hero))} ${hero.id.slice(1)}`,
    spaceName(reference, hero.space),
    hero.wounded && say("board.wounded"),
    spell && say(hero.mage ? "board.hidden" : "board.hiding", { number: spell.slice(1) }),
    effect && say("board.chosen"),
    scene.play && moves.length && t("web.board.target"),
    turn.hinted(moves) && t("web.board.hinted"),
  ];
  const classes = {
    bare: true,
    "dk-hero": true,
    can: moves.length > 0,
    target: Boolean(scene.play) && moves.length > 0,
    picked: hero.id === (turn.picked ?? scene.play?.actor ?? shown.actor) || Boolean(effect),
    hinted: turn.hinted(moves),
  };
  return html`<button class=${classMap(classes)} data-hero=${hero.id} aria-label=${label.filter(Boolean).join(", ")}
    @click=${() => turn.tapHero(hero)}>
    ${token(reference, hero, hiding)} ${effect && !(effect === "wound" && hero.wounded) ? html`<span class="dk-effect">${sign(effect)}</span>` : nothing}
  </button>`;
}

/**
 * @param {Turn} turn
 * @param {number} space
 */
function standing({ scene, heroes }, space) {
  const here = heroes.filter((hero) => hero.space === space).sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  // In the preview of a card, a hero who would leave is also drawn faintly where it stands.
  const leaving = scene.play?.result ? scene.heroes.filter((hero) => hero.space === space) : [];
  const traces = leaving.filter((hero) => !here.some((other) => other.id === hero.id));
  return { here, traces };
}

/**
 * The largest size of hero with which every space holds its crowd, as a CSS length: the best of each number to a line.
 * The figures are those of road.css, in heroes.
 * @param {number[]} crowds
 */
function heroSize(crowds) {
  const sizes = Array.from({ length: Math.max(...crowds, 1) }, (_, index) => {
    const lines = crowds.reduce((sum, crowd) => sum + Math.max(0.7, 1.04 * Math.ceil(crowd / (index + 1))) + 0.12, 0);
    return `min((97cqw - 24px) / ${1.04 * (index + 1) + 0.7}, (100cqh - 1px) / ${lines})`;
  });
  return `min(max(${sizes.join(", ")}), 115cqh / ${crowds.length}, 12.5cqw, 72px)`;
}

/**
 * @param {Turn} turn
 * @param {number} space
 */
function stretch(turn, space) {
  const { reference, heroes } = turn;
  const last = reference.points.length - 1;
  const { here, traces } = standing(turn, space);
  const scenery = space === 0 ? "town" : space === last ? "summit" : SCENERY[Math.floor((3 * space) / (last + 1))];
  const label = `${capitalised(spaceName(reference, space))}, ${say("points", { count: reference.points[space] })}`;
  return html`<li class="dk-space" data-space=${space} data-scenery=${scenery} aria-label=${label}>
    <span class="dk-milestone" aria-hidden="true">${reference.points[space]}</span>
    <div class="dk-stretch">
      <span class="dk-scenery">${sign(scenery)}</span>
      ${repeat(
        here,
        (hero) => hero.id,
        (hero) => heroButton(turn, hero, heroes),
      )}
      ${traces.map((hero) => html`<span class="dk-trace">${emblem(reference, hero.seat, hero.class)}</span>`)}
    </div>
  </li>`;
}

/** @param {Turn} turn */
export function road(turn) {
  const { reference, scene, shown } = turn;
  const spaces = [...reference.points.keys()].reverse();
  const choosing = Boolean(scene.play && !scene.play.result);
  const crowds = spaces.map((space) => standing(turn, space)).map(({ here, traces }) => here.length + traces.length);
  const limitIsNear = reference.rounds - scene.round < LAST_ROUNDS;
  const drawn = turn.table.looking && turn.drawn;
  return html`<div class=${classMap({ "dk-land": true, choosing })}>
    <ol class="dk-road" .style=${`--token: ${heroSize(crowds)}`} data-arrows aria-label=${say("board.road")}>${spaces.map((space) => stretch(turn, space))}</ol>
    <p class="dk-round">${say(limitIsNear ? "board.round" : "board.round_alone", { round: scene.round, rounds: reference.rounds })}</p>
    ${shown.card ? html`<div class="dk-played" aria-hidden="true">${cardFace(reference.cards[shown.card])}</div>` : nothing}
    ${drawn ? html`<div class="dk-drawn" aria-hidden="true">${cardFace(reference.cards[drawn])}</div>` : nothing}
  </div>`;
}
