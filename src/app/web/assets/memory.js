// What a tab remembers of one game across reloads: its link, the links before it, and typed text.

const MAX_UNDO = 200;

export class Memory {
  /** @param {string} game */
  constructor(game) {
    this.game = game;
    const saved = JSON.parse(sessionStorage.getItem(game) ?? "{}");
    /** @type {string} */
    this.link = saved.link ?? "";
    /** @type {string[]} */
    this.earlier = saved.earlier ?? [];
    /** @type {Record<string, string>} */
    this.drafts = saved.drafts ?? {};
  }

  /** Takes the game in the address bar, which has a past of its own if it is another one. */
  followAddress() {
    const link = location.hash.slice(1);
    if (link !== "" && link !== this.link) {
      [this.link, this.earlier] = [link, []];
    }
  }

  /**
   * @param {string} link
   * @param {boolean} moved whether undo should bring back the game before
   */
  show(link, moved) {
    if (moved && link !== this.link) {
      this.earlier = [...this.earlier, this.link].slice(-MAX_UNDO);
    }
    this.link = link;
    history.replaceState(null, "", `#${link}`);
    this.save();
  }

  save() {
    const { link, earlier, drafts } = this;
    try {
      sessionStorage.setItem(this.game, JSON.stringify({ link, earlier, drafts }));
    } catch {
      // The store is full. The game is safe in the address, and can still undo move by move.
      sessionStorage.removeItem(this.game);
    }
  }
}
