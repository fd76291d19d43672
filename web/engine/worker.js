// Runs Python's jobs in short slices, so that a Stop or a newer request is heard between them.
import { answerFrom } from "../offline/carried.js";
import { boot } from "./boot.js";

const SLICE_SECONDS = 0.01;

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {import("pyodide/ffi").PyProxy} */
let bridge;
/** Orders that arrive before Python has started. @type {import("./protocol.js").Order[]} */
const early = [];
/** The jobs whose turn it is, first to last. @type {Set<number>} */
const runnable = new Set();
/** @type {Set<number>} */
const installing = new Set();
// A timer is throttled to several milliseconds; a message is not.
const turns = new MessageChannel();
let turnQueued = false;

/**
 * @param {import("./protocol.js").Report} report
 * @param {Transferable[]} [transfer]
 */
function tell(report, transfer = []) {
  postMessage(report, { transfer });
}

/** @param {import("./protocol.js").Order} order */
function obey(order) {
  if (order.type === "boot") {
    holdForLife(order.lock);
    if (order.carried) answerFrom(order.carried);
    start(order);
  } else if (order.type === "stop") {
    // Freeing a large search takes a while, so the page hears first.
    tell({ type: "stopped", id: order.id });
    runnable.delete(order.id);
    installing.delete(order.id);
    if (bridge) bridge.stop(order.id);
    else early.push(order);
  } else if (bridge) {
    const upload = order.upload && pyodide.toPy(order.upload);
    bridge.start(order.id, order.request, upload);
    upload?.destroy();
    resume(order.id);
  } else {
    early.push(order);
  }
}

/** Locks are missing or refused where storage is. @param {string} lock */
function holdForLife(lock) {
  const hold = () => new Promise(() => tell({ type: "alive" }));
  navigator.locks?.request(lock, hold).catch(() => {});
}

/** @param {import("./protocol.js").Order & {type: "boot"}} order */
async function start({ folder, downloads, carried }) {
  try {
    pyodide = await boot(folder, downloads, tell, carried?.["python/pyodide.asm.mjs"]);
    bridge = pyodide.pyimport("equipoise.app.bridge");
    wheelFolder = folder;
    // For the browser's console and the benchmark.
    Object.assign(self, { pyodide });
    early.splice(0).forEach(obey);
  } catch (error) {
    console.warn(error);
    tell({ type: "failed", cause: { key: "engine.cause.crash" } });
  }
}

/** @param {number} [id] */
function resume(id) {
  if (id !== undefined) runnable.add(id);
  if (turnQueued || runnable.size === 0) return;
  turnQueued = true;
  turns.port2.postMessage(null);
}

function takeTurn() {
  turnQueued = false;
  const [id] = runnable;
  if (!runnable.delete(id)) return;
  try {
    runSlice(id);
  } catch (error) {
    console.error(error);
    if (error instanceof pyodide.ffi.PythonError) refuse(id, { key: "engine.fault" });
    else tell({ type: "died" });
  }
  resume();
}

/** @param {number} id */
function runSlice(id) {
  const slice = bridge.advance(id, SLICE_SECONDS);
  /** @type {[string, Uint8Array<ArrayBuffer>[], boolean, string | undefined]} */
  const [json, buffers, ended, needed] = slice.toJs();
  slice.destroy();
  const transfer = buffers.map(({ buffer }) => buffer);
  if (json !== "[]") tell({ type: "events", id, json, buffers }, [...new Set(transfer)]);
  if (needed) install(needed, id);
  else if (!ended) runnable.add(id);
}

let wheelFolder = "";
/** @type {Map<string, Promise<void>>} */
const installs = new Map();

/**
 * @param {string} name
 * @param {number} id the job that waits for it
 */
async function install(name, id) {
  installing.add(id);
  try {
    if (!installs.has(name)) installs.set(name, installWheel(name));
    await installs.get(name);
    if (installing.delete(id)) resume(id);
  } catch (error) {
    console.warn(error);
    installs.delete(name);
    bridge.stop(id);
    if (installing.delete(id)) refuse(id, { key: "engine.no_package", values: { name } });
  }
}

/** micropip gets addresses and no leave to resolve more, so it never asks an index. @param {string} name */
async function installWheel(name) {
  await pyodide.loadPackage("micropip", { messageCallback: () => {} });
  const { packages } = pyodide.lockfile;
  const wheels = [...packages[name].depends, name].map((each) => packages[each].file_name);
  const addresses = pyodide.toPy(wheels.map((wheel) => wheelFolder + wheel));
  await pyodide.pyimport("micropip").install.callKwargs(addresses, { deps: false });
  addresses.destroy();
}

/**
 * @param {number} id
 * @param {import("./protocol.js").Message} message
 */
function refuse(id, message) {
  tell({ type: "events", id, json: JSON.stringify([{ type: "error", message }]), buffers: [] });
}

turns.port1.onmessage = takeTurn;
self.onmessage = ({ data }) => obey(data);
