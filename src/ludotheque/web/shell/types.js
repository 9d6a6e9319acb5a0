/** What the server sends (see docs/protocol.md), and what a game's board supplies (see docs/boards.md). */

/** @import { TemplateResult } from "./vendor/lit-html.js" */

/** @typedef {{key: string, values?: Record<string, Value>, pictures?: string[]}} Text */
/** @typedef {string | number | Text | {seat: number} | {en: string, fr: string} | unknown[]} Value */

/**
 * @typedef {object} GameEvent
 * @property {string} kind
 * @property {any} data
 * @property {boolean} reveals
 * @property {Text | null} line
 * @property {{seats: number[], secret: any, line: Text | null}} [private]
 */
/** @typedef {{kind: string, data: any, secret: any, reveals: boolean, line: Text | null}} SeenEvent */

/** @typedef {{winners: number[], scores: number[] | null, reason: string, truncated: boolean}} Outcome */
/** @typedef {{private: boolean, scene?: any, moves?: string[], counter?: number}} SeatView */

/**
 * @typedef {object} Frame
 * @property {number} ply
 * @property {number | null} seat
 * @property {GameEvent[]} events
 * @property {number[]} to_move
 * @property {Outcome | null} outcome
 * @property {any} scene
 * @property {Record<string, SeatView>} views
 */

/**
 * @typedef {object} Trial
 * @property {number} played How many of the moves were tried: the next would reveal something.
 * @property {GameEvent[]} events
 * @property {any} scene
 * @property {string[]} moves
 * @property {number[]} to_move
 * @property {boolean} unfinished
 */

/** @typedef {{name: string, level: string | null, open: boolean, mine: boolean, connected: boolean}} Seat */

/**
 * @typedef {object} TableStatus
 * @property {Record<string, any>} options
 * @property {Seat[]} seats
 * @property {boolean} host
 * @property {number} watchers
 * @property {boolean} open_hands
 * @property {Record<string, boolean>} aids
 * @property {number} hints
 * @property {{seat: number, waiting: number[]} | null} takeback
 * @property {number[]} can_take_back
 * @property {(Outcome & {verdict: Text, why: Text}) | null} ending
 * @property {string | null} rematch
 */

/**
 * @typedef {object} Snapshot
 * @property {"snapshot"} type
 * @property {number} revision
 * @property {TableStatus} table
 * @property {string} id
 * @property {string} game
 * @property {boolean} [own_components]
 * @property {any} reference
 * @property {Frame} frame
 * @property {{ply: number, events: GameEvent[]}[]} log
 */
/** @typedef {{type: "update", revision: number, table?: TableStatus, frames: Frame[]}} Update */
/** @typedef {{type: "gone"} | {type: "refused", error: {code: string, text: Text}}} Closing */
/** @typedef {{type: "answer", id: string | null, error?: {code: string, text: Text}}} Answer */
/** @typedef {Snapshot | Update | Closing | {type: "trouble", text: Text} | {type: "heartbeat"}} Message */

/**
 * @typedef {object} ListedTable
 * @property {string} id
 * @property {string} game
 * @property {number} updated
 * @property {boolean} finished
 * @property {boolean} [damaged] If so, the fields below are missing.
 * @property {Record<string, any>} options
 * @property {Seat[]} seats
 * @property {boolean} custom Whether it starts from a written position, or has components of its own.
 * @property {number} plies
 * @property {number} hints
 * @property {number[]} to_move
 * @property {Outcome | null} outcome
 */

/**
 * @typedef {object} OptionForm
 * @property {string} name
 * @property {"choice" | "flag" | "number" | "counts" | "per_seat"} kind
 * @property {any} default
 * @property {string[]} words
 * @property {number} least
 * @property {number} most
 * @property {number} most_kinds
 * @property {number} most_in_all
 */

/**
 * @typedef {object} GameEntry
 * @property {string} id
 * @property {number} age
 * @property {number} minutes
 * @property {number[]} players
 * @property {number} default_players
 * @property {Record<number, OptionForm[]>} options
 * @property {Record<number, Record<string, Record<string, any>>>} presets
 * @property {boolean} secrets
 * @property {boolean} choices
 * @property {boolean} open_hands
 * @property {Record<string, boolean | "phone">} aids
 * @property {string[]} pages
 * @property {string[]} own_bots The operator's bots, each as "module:object".
 * @property {string[]} levels The bots' levels and the game's steps between them, from easy to hard.
 * @property {boolean} coach
 * @property {ComponentSet | null} box The components that an owner may replace.
 */

/** @typedef {{name: string, formats: string[], pictures: boolean}} Component */
/** @typedef {{folder: string, parts: Component[]}} ComponentSet */

/**
 * @typedef {object} PreviewContext
 * @property {any} preview What the folder's `box.preview` gives.
 * @property {Record<string, any>} contents Of each component, by its option's name.
 * @property {(name: string, contents: unknown) => void} change Puts other contents in use.
 * @property {(name: string, file: File, as: string) => void} addPicture Adds a picture as if its file had that name.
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
 * @property {() => void} clear
 * @property {() => Text | null} [fault] Why what is on the board cannot be asked about.
 * @property {() => unknown} [controls] What stands beside the board, such as whose turn it is.
 */

/**
 * @typedef {object} PageContext
 * @property {string} game
 * @property {any} reference For the default components.
 */

/**
 * @typedef {object} BoardModule
 * @property {(table: import("./table/board-api.js").Table) => Board} createBoard
 * @property {Record<string, (reference: any) => unknown>} [figures] By section of the rules page.
 * @property {Record<string, (context: PageContext) => {render: () => unknown}>} [pages]
 * @property {(option: string, index: number) => string} [countPicture] For an option of counts.
 * @property {(start: EditorStart) => Editor} [createEditor] For the analysis board.
 * @property {(position: string) => Record<string, any>} [optionsOf] The options that a written position implies.
 */

/** @typedef {{title: () => string, render: () => TemplateResult, enter?: () => void, leave?: () => void}} Page */

export {};
