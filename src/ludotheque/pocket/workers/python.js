/** Starts Pyodide with the site's libraries and this package, all as bytecode. */

/**
 * The documented parts of Pyodide that the workers use.
 * @typedef {object} Python
 * @property {{writeFile: (path: string, data: Uint8Array, options?: {canOwn: boolean}) => void}} FS
 * @property {(archive: Uint8Array, format: string, options: {extractDir: string}) => void} unpackArchive
 * @property {(name: string) => any} pyimport
 * @property {(code: string) => any} runPython
 * @property {(value: unknown) => any} toPy
 */

/** @typedef {(url: URL) => Promise<Uint8Array>} Read */

/** @type {Read} */
export async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.pathname}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * @param {Read} read
 * @returns {Promise<Python>}
 */
export async function startPython(read) {
  const archive = (/** @type {string} */ name) => read(new URL(`${name}.zip`, import.meta.url));
  const [python, libraries, ...unpacked] = await Promise.all([
    import(new URL("pyodide/pyodide.mjs", import.meta.url).href).then(({ loadPyodide }) => loadPyodide()),
    archive("libraries"),
    archive("native"),
    archive("ludotheque"),
  ]);
  python.FS.writeFile("/libraries.zip", libraries, { canOwn: true });
  // Native code and the games' data files cannot be read from within an archive.
  for (const contents of unpacked) python.unpackArchive(contents, "zip", { extractDir: "/packages" });
  python.runPython("import sys; sys.path[:] = [*filter(None, sys.path), '/libraries.zip', '/packages']");
  return python;
}

/**
 * A Python value as JavaScript's own, with the Python one freed.
 * @param {{toJs: () => any, destroy: () => void}} proxy
 */
export function toJsAndFree(proxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}
