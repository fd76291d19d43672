// In equipoise.html the worker has no host to ask, so the files that the page carries answer.

/** Pyodide and micropip want a web address. This one can never resolve, and is never asked. */
export const CARRIED_FOLDER = "https://equipoise.invalid/";

/** @param {Record<string, string>} carried `data:` addresses by name */
export function answerFrom(carried) {
  globalThis.fetch = async (request) => {
    const address = request instanceof Request ? request.url : String(request);
    const found = carried[address.replace(CARRIED_FOLDER, "")];
    return found ? new Response(await unpack(found)) : new Response(null, { status: 404 });
  };
}

/** Whole and by hand, since WebKit is unreliable at streaming from a disk. @param {string} address */
export async function unpack(address) {
  const text = atob(address.slice(address.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  if (!address.startsWith("data:application/gzip")) return bytes;
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
