/** A stand-in for lit-html that renders to text, attributes and labels included. */

export const nothing = "";
export const html = (strings, ...values) => ({ strings, values });
export const svg = html;
export const live = (value) => value;
export const keyed = (_key, value) => value;
export const repeat = (items, key, template = key) => [...items].map(template);
export const classMap = (classes) =>
  Object.keys(classes)
    .filter((name) => classes[name])
    .join(" ");

export const rendering = { onRender() {} };

export function render(value) {
  rendering.onRender(value);
}

export function textOf(value) {
  if (Array.isArray(value)) return value.map(textOf).join("");
  if (value?.strings) return value.strings.map((part, at) => part + textOf(value.values[at])).join("");
  return typeof value === "function" ? "" : String(value ?? "");
}

/** The click listener of the first control that has this `data-do`. */
export function listenerOf(value, action) {
  const at = value?.strings?.findIndex((part) => part.includes(`data-do="${action}"`)) ?? -1;
  if (at >= 0) return value.values[value.strings.findIndex((part, index) => index >= at && part.endsWith("@click="))];
  const inside = Array.isArray(value) ? value : (value?.values ?? []);
  return Array.isArray(inside) ? inside.map((part) => listenerOf(part, action)).find(Boolean) : undefined;
}
