/**
 * `<scaled-box width height>` lays its child out at that size, or longer one way, and scales it to fill the box. So a
 * board keeps its proportions as a miniature and on a television.
 */

class ScaledBox extends HTMLElement {
  #resizing = new ResizeObserver(([{ contentRect }]) => {
    const [across, down] = ["width", "height"].map((name) => Number(this.getAttribute(name)));
    const scale = Math.min(contentRect.width / across, contentRect.height / down);
    if (scale) this.style.setProperty("--box-scale", String(scale));
  });

  connectedCallback() {
    this.#resizing.observe(this);
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
  }
}

customElements.define("scaled-box", ScaledBox);
