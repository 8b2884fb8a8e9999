// Puts the server's answers on the screen without losing the reader's place.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Replaces the view, and keeps its focus, scrolling, open panels and typed text.
 * @param {HTMLElement} root
 * @param {string} html
 * @param {Record<string, string>} drafts
 * @param {boolean} acted whether the reader did something, so that the focus may move
 */
export function render(root, html, drafts, acted) {
  const focused = document.activeElement;
  const opened = [...root.querySelectorAll("details[open]")].map((panel) => panel.id);
  const scrolled = root.querySelector("#map")?.scrollLeft ?? 0;
  root.innerHTML = html;
  opened.forEach((id) => document.getElementById(id)?.setAttribute("open", ""));
  root.querySelector("#map")?.scrollTo(scrolled, 0);
  for (const field of typedFields(root)) {
    field.value = drafts[field.id] ?? field.value;
  }
  if (acted && !(focused?.isConnected && focused !== document.body)) {
    const urgent = root.querySelector("[data-focus=first] button");
    const same = focused?.id ? document.getElementById(focused.id) : null;
    const next = urgent ?? same ?? root.querySelector("[data-focus] :is(input, button)");
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: next === same });
  }
}

/**
 * @param {ParentNode} root
 * @returns {HTMLInputElement[]}
 */
export function typedFields(root) {
  return /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll("input[id], textarea[id]")]);
}

/**
 * Shows a sentence under the form that it is about, or else at the edge of the window.
 * @param {string} text
 * @param {HTMLElement | null} form
 * @param {boolean} good
 */
export function notify(text, form, good = false) {
  clearNotice();
  const notice = Object.assign(document.createElement("p"), { id: "notice", className: "notice", textContent: text });
  notice.setAttribute("role", "alert");
  notice.classList.toggle("good", good);
  notice.classList.toggle("source", text.includes("\n"));
  if (form?.isConnected) {
    form.after(notice);
    notice.scrollIntoView({ block: "nearest" });
  } else {
    notice.classList.add("toast");
    document.querySelector("main")?.append(notice);
    setTimeout(() => notice.remove(), good ? 3000 : 12000);
  }
}

export function clearNotice() {
  document.getElementById("notice")?.remove();
}

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export function setUpTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = localStorage.getItem("theme") ?? "";
  byId("theme").addEventListener("click", () => {
    dataset.theme = (dataset.theme || system) === "dark" ? "light" : "dark";
    localStorage.setItem("theme", dataset.theme);
  });
}
