/** The line that says why the bots, the hints or the coach are not as strong or as quick as usual. */

/** @import { Text } from "../types.js" */
import { words } from "../sentences.js";
import { html, nothing } from "../vendor/lit-html.js";

const WAITING = "table.bot_status.preparing";

/** @param {Text | undefined} status */
export function botStatusLine(status) {
  if (!status) return nothing;
  const text = words(status);
  return html`<p class="bot-status" role="status">
    ${text} ${status.key === WAITING ? html`<progress aria-label=${text}></progress>` : nothing}
  </p>`;
}
