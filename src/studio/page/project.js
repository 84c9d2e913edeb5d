// An open project: its layout, with the form and the plan that the server derives from it.
import { Refusal, request } from "./api.js";
import { toast } from "./dialogs.js";
import { pause } from "./dom.js";
import { Store } from "./store.js";

/** @typedef {import("./contract.js").Plan} Plan */
/** @typedef {import("./contract.js").Message} Message */

const POLL_MILLISECONDS = 1000;
const PROGRESS_MILLISECONDS = 400;
const FAULT_DELAY_MILLISECONDS = 900;

/** Also sends "form", "plan", "messages", "progress", and "contact" whenever the server answers. */
export class Project extends Store {
  /** @type {import("./contract.js").Form | undefined} */ form;
  /** @type {Plan | undefined} The last that had pages to show. */ plan;
  /** @type {Message[]} */ messages = [];
  /** @type {import("./contract.js").Progress | undefined} */ progress;
  /** Whether a fault keeps the plan behind the layout. */ isStale = false;
  /** Why the server gives no form or plan, if it gives none. */ trouble = "";
  stamp = "";
  refreshes = 0;
  isRefreshing = false;
  isOpen = true;
  typedAt = 0;
  faultTimer = 0;

  start() {
    this.addEventListener("layout", () => this.refresh());
    this.addEventListener("refused", () => this.refresh());
    this.refresh();
    this.watch();
  }

  close() {
    this.isOpen = false;
    this.flush();
  }

  /** @param {import("./store.js").Change} change */
  change(change, delay = 0) {
    this.typedAt = change.isTyped ? Date.now() : 0;
    super.change(change, delay);
  }

  /** Resolves to the name that it got beside the layout. @param {File} file @returns {Promise<string>} */
  async upload(file, name = file.name) {
    return (await request("PUT", `${this.url}/files/${encodeURIComponent(name)}`, file)).name;
  }

  /** Those that the layout could name. @returns {Promise<{name: string, use: string | null}[]>} */
  async files() {
    return (await request("GET", `${this.url}/files`)).files;
  }

  /** Of the first section of a kind. @param {string} kind */
  fieldsOf(kind) {
    return this.form?.sections.find((section) => section.kind === kind)?.fields ?? [];
  }

  async refresh() {
    if (!this.isOpen) return;
    const mine = ++this.refreshes;
    const isWanted = () => mine === this.refreshes && this.isOpen;
    this.isRefreshing = true;
    this.stamp = "";
    clearTimeout(this.faultTimer);
    try {
      /** @type {import("./contract.js").Form} */
      const form = await request("GET", `${this.url}/form`);
      if (!isWanted() || form.revision !== this.layout.revision) return;
      this.form = form;
      this.tell("form");
      if (!form.ok || this.isStale) this.report(form.messages, !form.ok);
      this.followProgress(() => isWanted() && this.isRefreshing);
      /** @type {Plan} */
      const plan = await request("GET", `${this.url}/plan`);
      if (!isWanted() || plan.revision !== this.layout.revision) return;
      this.stamp = plan.stamp;
      this.trouble = "";
      if (plan.documents?.length) {
        this.plan = plan;
        this.tell("plan");
      }
      this.report(plan.messages, !plan.ok && !plan.documents?.length);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (isWanted() && error.status && !error.reply.superseded) this.trouble = error.message;
    } finally {
      if (isWanted()) {
        this.isRefreshing = false;
        this.progress = undefined;
        this.tell("progress");
        this.tell("state");
      }
    }
  }

  /**
   * New faults wait for a break in typing, since a half-typed value is seldom right.
   * @param {Message[]} messages @param {boolean} isStale
   */
  report(messages, isStale) {
    clearTimeout(this.faultTimer);
    const isKnown = (/** @type {Message} */ { text }) => this.messages.some((m) => m.text === text);
    const wait = this.typedAt + FAULT_DELAY_MILLISECONDS - Date.now();
    if (wait > 0 && !messages.every(isKnown)) {
      this.faultTimer = setTimeout(() => this.report(messages, isStale), wait);
      return;
    }
    this.messages = messages;
    this.isStale = isStale;
    this.tell("messages");
  }

  /** @param {() => boolean} isWorking */
  async followProgress(isWorking) {
    while ((await pause(PROGRESS_MILLISECONDS), isWorking())) {
      const progress = await request("GET", `${this.url}/progress`).catch(() => ({}));
      if (!isWorking()) return;
      this.progress = progress;
      this.tell("progress");
    }
  }

  async watch() {
    while ((await pause(POLL_MILLISECONDS), this.isOpen)) {
      if (document.hidden || this.queue.length) continue;
      try {
        await this.lookForChanges();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.status) this.trouble = error.message;
        this.tell("state");
      }
    }
  }

  async lookForChanges() {
    const known = this.layout;
    const isUntouched = () => this.layout === known && !this.queue.length && this.isOpen;
    const { revision, stamp } = await request("GET", `${this.url}/stamp`);
    if (!isUntouched()) return;
    this.tell("contact");
    if (revision !== known.revision) {
      const layout = await request("GET", `${this.url}/layout`);
      if (!isUntouched()) return;
      this.adopt(layout);
      toast("This project was changed elsewhere. You are seeing the latest.");
    } else if (stamp !== this.stamp && !this.isRefreshing && !this.trouble) this.refresh();
  }
}
