/**
 * `<fitted-text>`: a box of fixed size that lowers `--fit` from 1 until its content fits. Styles scale by it. Before
 * the type gets small, the box is marked `crowded`, and styles then run the pictures into the text.
 */

const ROOMY = [1, 0.93, 0.86, 0.8];
const CROWDED = [0.86, 0.8, 0.74, 0.66, 0.5];

class FittedText extends HTMLElement {
  #fit = () => {
    for (const scales of [ROOMY, CROWDED]) {
      this.toggleAttribute("crowded", scales === CROWDED);
      for (const scale of scales) {
        this.style.setProperty("--fit", String(scale));
        if (this.scrollHeight <= this.clientHeight) return;
      }
    }
  };
  #resizing = new ResizeObserver(this.#fit);
  #changing = new MutationObserver(this.#fit);

  connectedCallback() {
    this.#resizing.observe(this);
    this.#changing.observe(this, { subtree: true, childList: true, characterData: true });
    document.fonts.addEventListener("loadingdone", this.#fit);
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
    this.#changing.disconnect();
    document.fonts.removeEventListener("loadingdone", this.#fit);
  }
}

customElements.define("fitted-text", FittedText);
