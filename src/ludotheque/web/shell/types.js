/** What the server sends (from protocol.d.ts), and what a game's board supplies (see docs/boards.md). */

/** @import * as Protocol from "./protocol.js" */
/** @import { TemplateResult } from "./vendor/lit-html.js" */

/** @typedef {Pick<Protocol.Sentence, "key"> & Partial<Protocol.Sentence>} Text The page's own may have only a key. */
/** @typedef {string | number | Text | {seat: number} | {en: string, fr: string} | unknown[]} Value */
/** @typedef {Omit<Protocol.GameEvent, "private"> & Pick<Protocol.PrivateEvent, "secret">} SeenEvent */

/** @typedef {Protocol.GameEvent} GameEvent */
/** @typedef {Protocol.GameOutcome} Outcome */
/** @typedef {Protocol.SeatView} SeatView */
/** @typedef {Protocol.Frame} Frame */
/** @typedef {Protocol.Trial} Trial */
/** @typedef {Protocol.SeatStatus} Seat */
/** @typedef {Protocol.TableStatus} TableStatus */
/** @typedef {Protocol.Snapshot} Snapshot */
/** @typedef {Protocol.Update} Update */
/** @typedef {Protocol.MoveAnswer} Answer */
/** @typedef {Protocol.Message} Message */
/** @typedef {Protocol.ListedTable} ListedTable */
/** @typedef {Protocol.Player} Player */
/** @typedef {Required<Protocol.OptionForm>} OptionForm The page reads only the bounds of its `kind`. */
/** @typedef {Omit<Protocol.GameEntry, "options"> & {options: Record<number, OptionForm[]>}} GameEntry */
/** @typedef {Protocol.ComponentEntry} Component */
/** @typedef {Protocol.ComponentSetEntry} ComponentSet */

/**
 * @typedef {object} PreviewContext
 * @property {any} preview What the `preview` of the folder's components gives.
 * @property {Record<string, any>} contents Of each component, by its option's name.
 * @property {(name: string, edit: (contents: any) => unknown) => void} change Edits the owner's contents.
 * @property {((name: string, file: File, as: string) => void) | null} addPicture Adds a picture as if its file had that
 *   name. Null in an edition that cannot.
 * @property {unknown} printButtons
 */

/**
 * A folder's `board/preview.js`.
 * @typedef {object} PreviewModule
 * @property {(context: PreviewContext) => unknown} preview
 * @property {(contents: any) => any} [withoutPictures]
 * @property {(contents: any, earlier: any) => any} [withPicturesOf] Fills the gaps with the pictures of earlier contents.
 */

/**
 * @typedef {object} Board
 * @property {() => unknown} render Draws `table.scene`.
 * @property {(event: SeenEvent, after: any) => Promise<unknown> | void} [animate] Animates one event on the old scene.
 * @property {() => void} [reset] Forgets what was picked: the seat or its legal moves have changed.
 * @property {() => void} [settled] The new scene is about to be drawn: forget what `animate` staged.
 * @property {() => void} [ready] The seat can move: the place to play a step that has no choice.
 * @property {() => string | undefined} [prompt] What to do now, while the seat is awaited.
 * @property {(moves: string[]) => void} [hinted] A hint has come. It is also in `table.hint`.
 * @property {(seat: number) => unknown} [badge] A small picture of the seat's colour or pawn.
 * @property {(seat: number) => unknown} [detail] A score or a count, beside the seat's name.
 * @property {() => unknown} [ending] More for the end screen.
 * @property {(move: string) => string[]} [ends] For the coach: selectors of the two ends of a move's arrow.
 * @property {(seat: number) => void} [face] For the analysis board: puts that seat's side at the bottom.
 */

/** @typedef {{scene: any, reference: any, position: string, changed: () => void}} EditorStart */

/**
 * @typedef {object} Editor
 * @property {() => unknown} render
 * @property {() => string} position What is on the board, as text, possible or not.
 * @property {(typed: string) => string} [tidy] A typed position, as the rules need it written.
 * @property {() => void} clear
 * @property {() => Text | null} [fault] Why what is on the board cannot be asked about.
 * @property {() => unknown} [controls] What stands beside the board, such as whose turn it is.
 */

/**
 * @typedef {object} PageContext
 * @property {string} game
 * @property {any} reference For the default components.
 */

/** @typedef {import("./synthesis.js").Sound} Sound */
/** @typedef {Record<string, Sound | ((data: any) => Sound)>} Sounds By kind of event. */
/** @typedef {Record<string, (data: any) => {pleased?: number, surprised?: number}>} Reactions Seats, by kind of event. */

/**
 * @typedef {object} BoardModule
 * @property {(table: import("./table/board-api.js").Table) => Board} createBoard
 * @property {Record<string, (reference: any) => unknown>} [figures] By section of the rules page.
 * @property {Record<string, (context: PageContext) => {render: () => unknown}>} [pages]
 * @property {string[]} [publicSentences] Keys of the refusals and messages that tell nothing of a player's secrets.
 * @property {string[]} [shownToOwner] Kinds of secret events that their owner sees before the device is passed.
 * @property {Sounds} [sounds]
 * @property {Reactions} [reactions]
 * @property {(option: string, index: number) => string} [countPicture] For an option of counts.
 * @property {(start: EditorStart) => Editor} [createEditor] For the analysis board.
 * @property {(position: string) => Record<string, any>} [optionsOf] The options that a written position implies.
 */

/** @typedef {{title: () => string, render: () => TemplateResult, enter?: () => void, leave?: () => void}} Page */

export {};
