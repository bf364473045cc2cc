"use strict";
const byId = (id) => document.getElementById(id);

// Children are appended as nodes or as text, never parsed as HTML.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

const enlarged = () => document.querySelector("dialog.enlarged");

function enlargeable(image) {
  const onclick = () => {
    const dialog = element("dialog", { className: "enlarged", ariaLabel: image.alt, onclick: () => dialog.close(), onclose: () => dialog.remove() },
      element("button", { type: "button" }, "Close"), element("img", image));
    document.body.append(dialog);
    dialog.showModal();
  };
  return element("button", { type: "button", className: "screenshot", title: "Enlarge", onclick }, element("img", image));
}

// Shows one episode's conversation, and its steps one at a time. The arrow keys move between them.
// `onstep` hears of each move that the reader makes.
class Stepper {
  constructor(container, onstep = () => {}) {
    this.container = container;
    this.onstep = onstep;
    document.addEventListener("keydown", (event) => {
      const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (move && this.episode && !event.altKey && !event.metaKey && container.offsetParent && !event.target.matches("input, select")) {
        this.move(this.position + move);
      }
    });
  }

  show(episode, position = 0) {
    this.episode = episode;
    this.position = 0;
    const chat = episode.chat.map(([role, text]) =>
      element("p", { className: role }, element("b", {}, role === "user" ? "User" : "Agent"), text));
    if (episode.primed.length) {
      chat.unshift(element("p", { className: "assistant" }, element("b", {}, "Done for the agent"), episode.primed.join("\n")));
    }
    this.buttons = episode.steps.map((step, index) =>
      element("button", { type: "button", className: step.effects.length ? "changed" : "", onclick: () => this.move(index) }, `${index + 1}`));
    const hint = episode.steps.length ? "← → to step. Underlined steps changed the site." : "The agent took no step.";
    this.view = element("div", { className: "step" });
    this.container.replaceChildren(
      element("div", { className: "chat" }, ...chat),
      element("div", { className: "steps" }, ...this.buttons, element("small", {}, hint)),
      this.view);
    this.go(Math.max(0, Math.min(position, episode.steps.length - 1)));
  }

  move(position) {
    if (!this.episode.steps[position]) return;
    this.go(position);
    this.onstep(position);
  }

  go(position) {
    const step = this.episode.steps[position];
    if (!step) return;
    this.position = position;
    enlarged()?.close();
    this.buttons.forEach((button, index) => { button.ariaCurrent = index === position ? "step" : null; });
    const facts = {
      "Page": step.url,
      "Reasoning": step.reasoning,
      "Action": step.action && element("code", {}, step.action),
      "Target": step.target,
      "Said": step.message,
      "Error": step.error,
      "Effects": step.effects.join("\n"),
      "Events": step.events.join("\n"),
    };
    const list = Object.entries(facts).filter(([, value]) => value)
      .flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]);
    this.view.replaceChildren(this.observation(position), element("dl", {}, ...list));
  }

  observation(position) {
    const seen = this.episode.observed?.[position];
    if (!seen) return element("p", { className: "muted" }, this.episode.problem ?? "Loading…");
    const picture = seen.screenshot
      ? enlargeable({ src: seen.screenshot, alt: `The page before step ${position + 1}` })
      : element("p", { className: "muted" }, "No screenshot is stored for this step.");
    const texts = Object.entries(seen.texts).map(([kind, text]) =>
      element("details", { open: this.textsOpen, ontoggle: (event) => { this.textsOpen = event.target.open; } },
        element("summary", {}, `What the agent observed: ${kind}`), element("pre", {}, text)));
    return element("div", {}, picture, ...texts);
  }
}
