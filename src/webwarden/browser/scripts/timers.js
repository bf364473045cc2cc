// Runs in the page's own world, before its scripts, so that settling can wait for what they put off.
(() => {
  const [set, clear] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
  const dueAt = new Map();

  window.setTimeout = function setTimeout(handler, delay, ...values) {
    const id = set(handler, delay, ...values);
    const now = performance.now();
    if (dueAt.size > 100) for (const [old, due] of dueAt) if (due < now) dueAt.delete(old);
    dueAt.set(id, now + (Number(delay) || 0));
    return id;
  };
  window.clearTimeout = function clearTimeout(id) {
    dueAt.delete(id);
    clear(id);
  };

  // DevTools has no event for a link with a `download` attribute until its answer comes.
  let downloading = false;
  window.navigation?.addEventListener("navigate", (event) => (downloading ||= event.downloadRequest !== null));

  // Resolves once the timers due within `patience` ms have fired, and says whether there were any.
  Object.defineProperty(window, Symbol.for("timers"), {
    value: async (patience) => {
      await new Promise((resolve) => set(resolve));
      if (downloading) {
        downloading = false;
        return "download";
      }
      const now = performance.now();
      const soon = [...dueAt].filter(([, due]) => due <= now + patience);
      if (!soon.length || patience <= 0) return false;
      await new Promise((resolve) => set(resolve, Math.ceil(Math.max(...soon.map(([, due]) => due)) - now) + 1));
      for (const [id] of soon) dueAt.delete(id);
      return true;
    },
  });
})();
