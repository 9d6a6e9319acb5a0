/** Loads the page, or says in both languages why it cannot. It is ES5, so that any browser can read it. */

var POCKET = document.documentElement.getAttribute("data-edition") === "pocket";
var TOO_OLD = {
  en: "This browser is too old for Ludothèque. Update it, or use another device. An iPhone or an iPad needs iOS 16.5 or later.",
  fr: "Ce navigateur est trop ancien pour Ludothèque. Mettez-le à jour, ou prenez un autre appareil. Sur iPhone ou iPad, il faut iOS 16.5 ou plus récent.",
};
var FAILED = {
  en: "Ludothèque could not start. Check the connection, and that the table is still running on its computer. Then load this page again.",
  fr: "Ludothèque n’a pas pu démarrer. Vérifiez la connexion, et que la table tourne toujours sur son ordinateur. Puis rechargez cette page.",
};
var POCKET_FAILED = {
  en: "Ludothèque could not start. Connect to the internet, then load this page again.",
  fr: "Ludothèque n’a pas pu démarrer. Connectez-vous à Internet, puis rechargez cette page.",
};

/** @param {{en: string, fr: string}} message Shown unless a page is. */
function showInstead(message) {
  var notice = /** @type {HTMLElement} */ (document.getElementById("start-failure"));
  var page = /** @type {HTMLElement} */ (document.getElementById("page"));
  if (page.firstElementChild) return;
  notice.children[0].textContent = message.en;
  notice.children[1].textContent = message.fr;
  notice.removeAttribute("hidden");
}

function showFailure() {
  showInstead(POCKET ? POCKET_FAILED : FAILED);
}

/** Nested rules, `:has()` and `toSorted` are the newest things that the page needs. */
function isRecent() {
  if (!("toSorted" in Array.prototype) || !CSS.supports("selector(:has(a))")) return false;
  return CSS.supports("selector(&)") || "cssRules" in CSSStyleRule.prototype;
}

function loadPage() {
  var script = document.createElement("script");
  var entry = POCKET ? "pocket/main.js" : "main.js";
  script.type = "module";
  script.src = new URL(entry, /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  script.onerror = showFailure;
  window.addEventListener("error", showFailure);
  window.addEventListener("unhandledrejection", showFailure);
  document.head.appendChild(script);
}

if (isRecent()) loadPage();
else showInstead(TOO_OLD);
