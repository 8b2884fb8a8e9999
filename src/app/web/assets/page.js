// Sends what the reader does to the server. The rules and the sentences are all there.

import { Memory } from "./memory.js";
import { byId, clearNotice, download, notify, render, setUpTheme, typedFields } from "./screen.js";

/**
 * @typedef {{link: string, html: string, status: string, moved: boolean, undoable: boolean}} View
 * @typedef {View | {notice: string} | {file: {name: string, text: string}}} Answer
 */

class Game {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.memory = new Memory(root.dataset.game ?? "");
    /** Actions wait for each other, so that quick key presses all count, in order. */
    this.queue = Promise.resolve();
    this.waiting = 0;
  }

  /** @param {() => Promise<unknown>} job */
  enqueue(job) {
    this.waiting += 1;
    this.root.ariaBusy = "true";
    this.queue = this.queue
      .then(job)
      .catch(() => notify(this.root.dataset.offline ?? "", null))
      .then(() => {
        this.waiting -= 1;
        this.root.ariaBusy = String(this.waiting > 0);
      });
  }

  open() {
    this.enqueue(async () => {
      this.memory.followAddress();
      const notice = await this.exchange(this.memory.link, "", null);
      if (notice) {
        await this.exchange("", "", null);
        notify(notice, null);
      }
    });
  }

  /**
   * @param {string} action
   * @param {HTMLFormElement | null} form
   */
  act(action, form) {
    this.enqueue(() => this.exchange(this.memory.link, action, form));
  }

  /** A game that came as a link has no earlier ones here, so the server takes back its last move. */
  undo() {
    this.enqueue(async () => {
      const earlier = this.memory.earlier.pop();
      await this.exchange(earlier ?? this.memory.link, earlier ? "" : "undo", null);
    });
  }

  /**
   * @param {string} link
   * @param {string} action
   * @param {HTMLFormElement | null} form
   * @returns {Promise<string | undefined>} why nothing happened, if so
   */
  async exchange(link, action, form) {
    const fields = form ? Object.fromEntries(new FormData(form)) : {};
    const response = await fetch(`/api/${this.memory.game}?lang=${document.documentElement.lang}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ link, action, fields }),
    });
    /** @type {Answer} */
    const answer = await response.json();
    clearNotice();
    if ("notice" in answer) {
      notify(answer.notice, form);
      return answer.notice;
    }
    if ("file" in answer) {
      download(answer.file);
    } else {
      this.show(answer, action, form);
    }
    return undefined;
  }

  /**
   * @param {View} view
   * @param {string} action
   * @param {HTMLFormElement | null} form
   */
  show(view, action, form) {
    const { memory, root } = this;
    // A scenario stays, to be edited and loaded again.
    const used = form ? typedFields(form).filter((field) => field.tagName === "INPUT") : [];
    used.forEach((field) => delete memory.drafts[field.id]);
    memory.show(view.link, view.moved);
    root.classList.toggle("fresh", view.moved);
    render(root, view.html, memory.drafts, action !== "");
    byId("status").textContent = view.status;
    byId("undo").toggleAttribute("disabled", !view.undoable && memory.earlier.length === 0);
    /** @type {HTMLAnchorElement} */ (byId("language")).hash = view.link;
  }

  /** @param {HTMLInputElement} field */
  keepDraft(field) {
    if (typedFields(this.root).includes(field)) {
      this.memory.drafts[field.id] = field.value;
      this.memory.save();
    }
  }

  /** @param {Event} event */
  click(event) {
    const target = /** @type {Element} */ (event.target);
    const [button, city] = [target.closest("button"), target.closest("[data-city]")];
    if (button?.dataset.type !== undefined && button.form) {
      const [field] = typedFields(button.form);
      field.value = button.dataset.type ? field.value + button.dataset.type : field.value.slice(0, -1);
      this.keepDraft(field);
    } else if (button?.value) {
      event.preventDefault();
      this.act(button.value, button.form);
    } else if (city) {
      this.act(`city:${city.getAttribute("data-city")}`, null);
    }
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const target = /** @type {Element} */ (event.target);
    const modified = event.ctrlKey || event.metaKey;
    if (target.matches("input[id], textarea, select") || event.altKey || event.repeat) {
      return;
    }
    if (modified && event.key === "z") {
      event.preventDefault();
      this.undo();
    } else if (target.matches("[data-city]") && ["Enter", " "].includes(event.key)) {
      event.preventDefault();
      this.click(event);
    } else if (!modified) {
      [...this.root.querySelectorAll("button")].find((button) => button.ariaKeyShortcuts === event.key)?.click();
    }
  }

  listen() {
    const { root } = this;
    root.addEventListener("click", (event) => this.click(event));
    root.addEventListener("submit", (event) => event.preventDefault());
    root.addEventListener("input", (event) => this.keepDraft(/** @type {HTMLInputElement} */ (event.target)));
    root.addEventListener("change", (event) => {
      const { dataset, form } = /** @type {HTMLSelectElement} */ (event.target);
      if (dataset.action) {
        this.act(dataset.action, form);
      }
    });
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("hashchange", () => this.open());
    byId("undo").addEventListener("click", () => this.undo());
    byId("share").addEventListener("click", share);
  }
}

async function share() {
  const { done = "", failed = "" } = byId("share").dataset;
  try {
    await navigator.clipboard.writeText(location.href);
    notify(done, null, true);
  } catch {
    notify(failed, null, true);
  }
}

setUpTheme();
const root = document.getElementById("game");
if (root) {
  const game = new Game(root);
  game.listen();
  game.open();
}
