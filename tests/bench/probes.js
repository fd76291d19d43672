// Runs before the page's own scripts, and only watches.
self.probes = { marks: {}, longestTask: 0 };

self.Worker = class extends Worker {
  constructor(...all) {
    super(...all);
    probes.worker = this;
  }
};

new PerformanceObserver((list) => {
  const durations = list.getEntries().map((task) => task.duration);
  probes.longestTask = Math.max(probes.longestTask, ...durations);
}).observe({ type: "longtask" });

const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

new MutationObserver(() => {
  if (document.documentElement?.dataset.python) probes.marks.answer ??= performance.now();
  if (!probes.seen && document.querySelector(self.question ?? "[data-square] [data-cell]")) {
    probes.seen = painted().then(() => Object.assign(probes.marks, { figure: performance.now() }));
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-python"] });

/** Seconds from following a link to its result being on the screen. */
probes.follow = async (link) => {
  const root = document.documentElement;
  const began = performance.now();
  await new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (root.dataset.state !== "ready") return;
      watcher.disconnect();
      done();
    });
    watcher.observe(root, { attributeFilter: ["data-state"] });
    location.hash = link;
  });
  await painted();
  return (performance.now() - began) / 1000;
};

/** The longest that a Stop would wait, from sending one for no job again and again. */
probes.slowestStop = async (seconds) => {
  const end = performance.now() + seconds * 1000;
  let slowest = 0;
  while (performance.now() < end) {
    const began = performance.now();
    await new Promise((done) => {
      const hear = ({ data }) => {
        if (data.id !== -1) return;
        probes.worker.removeEventListener("message", hear);
        done();
      };
      probes.worker.addEventListener("message", hear);
      probes.worker.postMessage({ type: "stop", id: -1 });
    });
    slowest = Math.max(slowest, performance.now() - began);
  }
  return slowest / 1000;
};

/** Once the worker has been deaf for a while, the seconds from a press of Stop to its effect on the screen. */
probes.stopWhileBlocked = async () => {
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const stop = () => [...document.querySelectorAll("button")].find((b) => b.textContent === "Stop");
  const deadline = performance.now() + 60_000;
  const isDeaf = () =>
    Promise.race([probes.slowestStop(0.001).then(() => false), pause(150).then(() => true)]);
  while (!(stop() && (await isDeaf()) && stop())) {
    if (performance.now() > deadline) throw new Error("Stop was never offered during a long step");
    await pause(5);
  }
  const began = performance.now();
  stop().click();
  do await painted();
  while (stop());
  return (performance.now() - began) / 1000;
};
