/** The pocket edition's entry point: starts the worker, and meanwhile the same page as the server's. */

import { edition } from "../edition.js";
import { useTransport } from "../transport.js";
import { startWorker } from "./app-worker.js";
import { drawDialog } from "./dialog.js";
import { cornerNotices, homeNotice } from "./notices.js";
import { storeSite } from "./offline.js";
import { setStatus } from "./status.js";
import { earlyChangesMade, pocketTransport } from "./transport.js";

async function start() {
  if ("serviceWorker" in navigator) {
    await storeSite();
    await startWorker();
    await earlyChangesMade();
  } else {
    setStatus({ obstacle: isSecureContext ? "store_forbidden" : "insecure" });
    await new Promise(() => {});
  }
}

useTransport(pocketTransport);
Object.assign(edition, { homeNotice, cornerNotices, onRedraw: drawDialog, started: start() });
setStatus({});
await import("../main.js");
