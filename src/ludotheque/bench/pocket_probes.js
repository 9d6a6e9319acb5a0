/** What the pocket edition's benchmark runs in the page, where the clock is. Times count from the page's request. */

localStorage["ludotheque.pace"] = '"instant"';

/** @param {string} name */
const shellModule = (name) => import(new URL(`shell/${name}.js`, document.baseURI).href);

/**
 * @param {string} selector
 * @returns {Promise<HTMLElement>}
 */
function appearance(selector) {
  return new Promise((resolve) => {
    const look = () => {
      const found = document.querySelector(selector);
      if (!(found instanceof HTMLElement)) return;
      observer.disconnect();
      resolve(found);
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });
}

/** @returns {Promise<number>} The time at which what has been changed is painted. */
function painted() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
}

let lastTap = 0;
window.addEventListener("pointerup", (event) => (lastTap = event.timeStamp), { capture: true });

const probes = {
  /** @type {Promise<number> | null} Milliseconds from the last tap of the next move until that move is painted. */
  shown: null,

  /** Seconds until Pyodide, in a worker, has run a line of Python. */
  bareStart() {
    const worker = new Worker("worker.js", { type: "module" });
    return new Promise((resolve) => (worker.onmessage = () => resolve(performance.now() / 1000)));
  },

  /**
   * Presses a game's cover, and then Play. Gives the seconds until the home page, and until the player's turn.
   * @param {string} game
   */
  async firstMove(game) {
    const cover = await appearance(`.box[data-game=${game}]`);
    const home = await painted();
    cover.click();
    (await appearance("[data-do=start]")).click();
    await appearance("main.table:is([data-phase=turn], [data-phase=curtain])");
    return [home / 1000, (await painted()) / 1000];
  },

  async goHome() {
    await appearance("main");
    await (await shellModule("navigation")).navigate("/");
  },

  /** The player's moves, once it is their turn. None when the game is over. */
  async nextMoves() {
    const { dataset } = await appearance("main:is([data-phase=turn], [data-phase=over])");
    const [{ request }, { here }] = await Promise.all(["api", "navigation"].map(shellModule));
    const { frame } = await request("GET", here().pathname.replace("table", "tables"));
    probes.shown = appearance(`main:not([data-ply="${dataset.ply}"])`).then(async () => (await painted()) - lastTap);
    return Object.values(frame.views).flatMap((view) => view.moves ?? []);
  },

  /**
   * Watches a table of bots, and gives the seconds of each decision: a seat's moves up to one that reveals something.
   * @param {object} table
   * @param {number} seconds
   */
  async decisions(table, seconds) {
    const [{ request }, { transport }] = await Promise.all(["api", "transport"].map(shellModule));
    const { id } = await request("POST", "/tables", table);
    const socket = transport.socket(`/tables/${id}/live`);
    const start = performance.now();
    /** @type {number[]} */
    const times = [];
    let last = start;
    await new Promise((done) => {
      socket.onmessage = (/** @type {MessageEvent} */ { data }) => {
        for (const { seat, to_move, events, outcome } of JSON.parse(data).frames ?? []) {
          if (to_move[0] === seat && !events.some((/** @type {any} */ event) => event.reveals)) continue;
          times.push((performance.now() - last) / 1000);
          last = performance.now();
          if (outcome || last - start > seconds * 1000) done(null);
        }
      };
    });
    socket.close();
    await request("DELETE", `/tables/${id}`);
    return times;
  },
};

Object.assign(window, { probes });
