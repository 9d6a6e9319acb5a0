/** What does not fit on a table's page, or in the dialog over it: a list of faults, in words. */
export default async function misfits() {
  const [LEAST_TARGET, LEAST_TYPE, STEP] = [24, 12, 2];
  await document.fonts.ready;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const endless = (animation) => animation.effect.getComputedTiming().endTime === Infinity;
  for (const animation of document.getAnimations()) if (!endless(animation)) animation.finish();

  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main");
  const faults = [];
  const name = (element) => {
    const label = element.getAttribute("aria-label") ?? element.textContent.trim().replace(/\s+/g, " ");
    return `<${element.localName} ${element.id || [...element.classList].join(" ")}> "${label.slice(0, 40)}"`;
  };
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest("[inert]") &&
    !ancestors(element).some((it) => getComputedStyle(it).clipPath === "inset(50%)");
  const within = (box, frame, slack = 1) =>
    box.left >= frame.left - 1 &&
    box.right <= frame.right + 1 &&
    box.top >= frame.top - slack &&
    box.bottom <= frame.bottom + slack;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const mayScroll = (element) => element.closest(".log");

  for (const element of [document.documentElement, root, ...root.querySelectorAll("*")]) {
    const { overflowX, overflowY } = getComputedStyle(element);
    const scrolls = element === document.documentElement || /auto|scroll/.test(overflowX + overflowY);
    const [across, down] = [element.scrollWidth - element.clientWidth, element.scrollHeight - element.clientHeight];
    if (scrolls && Math.max(across, down) > 1 && shown(element) && !mayScroll(element))
      faults.push(`${name(element)} scrolls by ${across} × ${down}`);
  }

  /** The width and height of what a finger can reach of a control. Fanned cards hide part of each other. */
  function reachable(control, box) {
    const passive = getComputedStyle(control).pointerEvents === "none";
    const hit = (x, y) => {
      const top = document.elementFromPoint(box.left + x, box.top + y);
      return control.contains(top) || (passive && top?.closest("#board"));
    };
    const [middleX, middleY, reach] = [box.width / 2, box.height / 2, LEAST_TARGET / 2 - STEP];
    if ([-reach, reach].every((by) => hit(middleX + by, middleY) && hit(middleX, middleY + by)))
      return [box.width, box.height];
    const steps = (length) => Array.from({ length: Math.ceil(length / STEP) }, (_, index) => (index + 0.5) * STEP);
    const lines = [0.15, 0.5, 0.85];
    return [
      Math.max(...lines.map((at) => STEP * steps(box.width).filter((x) => hit(x, at * box.height)).length)),
      Math.max(...lines.map((at) => STEP * steps(box.height).filter((y) => hit(at * box.width, y)).length)),
    ];
  }

  // A takeback question takes the place of the prompt.
  const prompt = root.querySelector(".request .saying") ?? root.querySelector(".prompt");
  if (prompt) {
    const box = prompt.getBoundingClientRect();
    if (!prompt.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))
      faults.push(`${name(prompt)} is covered`);
  }

  for (const control of root.querySelectorAll("button, [role=button], a[href], input, select")) {
    if (!shown(control) || mayScroll(control)) continue;
    const box = control.getBoundingClientRect();
    if (!within(box, screen)) faults.push(`${name(control)} is off the screen`);
    else if (Math.min(box.width, box.height) < LEAST_TARGET - 0.5)
      faults.push(`${name(control)} is a target of ${Math.round(box.width)} × ${Math.round(box.height)}`);
    else {
      const [width, height] = reachable(control, box);
      if (Math.min(width, height) < LEAST_TARGET - STEP)
        faults.push(`${name(control)} is covered, but for ${width} × ${height}`);
    }
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const box = range.getBoundingClientRect();
    if (!texts.currentNode.data.trim() || !box.width || !shown(element)) continue;
    const matrix = element.getScreenCTM?.();
    const stretch = element.getBoundingClientRect().width / element.offsetWidth;
    const scale = matrix ? Math.hypot(matrix.a, matrix.b) : stretch < 0.94 ? stretch : 1;
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * scale;
    if (size < LEAST_TYPE - 0.05) faults.push(`${name(element)} is in type of ${size.toFixed(1)} px`);
    // A long name may end in an ellipsis on its seat.
    if (mayScroll(element) || element.closest(".seat .who")) continue;
    const clipping = ancestors(element).filter(
      (it) => root.contains(it) && shown(it) && getComputedStyle(it).overflow !== "visible",
    );
    const frames = [screen, ...clipping.map((it) => it.getBoundingClientRect())];
    if (!frames.every((frame) => within(box, frame, size / 4))) faults.push(`${name(element)} is cut off`);
  }
  return faults;
}
