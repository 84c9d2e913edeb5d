// Builds the project's files and hands them over.
import { Refusal, request } from "./api.js";
import { openDialog } from "./dialogs.js";
import { button, download, fill, h, iconButton, pause } from "./dom.js";
import { iconLine, messageLine } from "./faults.js";
import { icon } from "./icons.js";
import { counted, fileSize, progressText } from "./wording.js";

/** @typedef {import("./contract.js").Job} Job */
/** @typedef {import("./project.js").Project} Project */

const POLL_MILLISECONDS = 200;
const RECORDS = ["Puzzle list", "Answer keys"];

/** @param {{name: string}} file */
const isPdf = ({ name }) => name.endsWith(".pdf");

/** PDFs first, and each before the answers and covers that add to its name. @param {Job} job */
const inOrder = ({ files }) =>
  [...files].sort((a, b) => Number(isPdf(b)) - Number(isPdf(a)) || a.name.length - b.name.length);

/**
 * The file that is all that was asked for, beside its records; if there is one. Several go as a
 * zip, since a browser blocks or questions a second download.
 * @param {Job} job
 */
function soleFile({ files }) {
  const wanted = files.filter(({ label }) => !RECORDS.includes(label));
  return wanted.length === 1 ? wanted[0] : undefined;
}

/** What the user has got, and what is left to do. @param {Job} job */
function handOverText(job) {
  const named = (/** @type {string} */ wanted) =>
    job.files.find((file) => file.label === wanted && isPdf(file))?.name;
  const [pages, cover, keys] = ["Book pages", "Cover", "Answer keys"].map(named);
  const sole = soleFile(job);
  const taken = sole?.name ?? `A zip of ${counted(job.files.length, "file")}`;
  const advice =
    pages && cover
      ? `Open it for the two that the printer needs: ${pages} and ${cover}.`
      : sole && keys && "The answer keys are below.";
  return `${taken} is on its way to your downloads. ${advice || ""}`.trim();
}

class Download {
  /** @type {string | undefined} While it is being worked on. */ job;

  /** @param {Project} project @param {boolean} handsOver Whether to fetch the files unasked. */
  constructor(project, handsOver) {
    this.project = project;
    this.handsOver = handsOver;
    this.body = h("div", { class: "download", "aria-live": "polite" });
    this.dialog = openDialog("Download", this.body);
    this.dialog.addEventListener("close", () => this.cancel());
  }

  cancel() {
    if (this.job) request("DELETE", `api/jobs/${this.job}`).catch(() => {});
  }

  /** @param {string} title @param {import("./dom.js").Child[]} content @param {HTMLElement[]} actions */
  show(title, content, actions) {
    fill(/** @type {HTMLElement} */ (this.dialog.querySelector("h2")), title);
    fill(this.body, ...content, h("div", "actions", ...actions));
    actions[0].focus();
  }

  /** @param {string} label */
  closer(label) {
    return button(label, () => this.dialog.close());
  }

  async build({ confirmed = false, afresh = false } = {}) {
    const { project } = this;
    const activity = h("p", { "aria-live": "off" }, "Starting…");
    const bar = h("progress", { "aria-label": "Progress" });
    this.show("Making your files", [activity, bar], [this.closer("Cancel")]);
    try {
      await project.flush();
      if (project.unsaved.length)
        throw new Refusal(
          "Your last change is not saved, so the files would lack it. Settle that first.",
          409,
        );
      if (afresh) await request("DELETE", `${project.url}/out`);
      const { revision } = project.layout;
      const { job: id } = await request("POST", `${project.url}/build`, { revision, confirmed });
      this.job = id;
      if (!this.dialog.open) return this.cancel();
      while (this.dialog.open) {
        /** @type {Job} */
        const job = await request("GET", `api/jobs/${id}`);
        if (job.state !== "waiting" && job.state !== "running") return this.finish(job);
        activity.textContent = progressText(
          job,
          job.state === "waiting" ? "Waiting for a turn" : "Working",
        );
        if (job.total) bar.value = (job.done ?? 0) / job.total;
        else bar.removeAttribute("value");
        await pause(POLL_MILLISECONDS);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const retry = button("Try again", () => this.build(), { look: "primary" });
      this.show(
        "The files were not made",
        [h("p", "", error.message)],
        [this.closer("Cancel"), retry],
      );
    }
  }

  /** @param {Job} job */
  finish(job) {
    this.job = undefined;
    if (!this.dialog.open || job.state === "cancelled") return this.dialog.close();
    const known = this.project.messages.map(({ text }) => text);
    const faults = job.messages.filter((m) => m.severity !== "note" || !known.includes(m.text));
    const lines = faults.map((message) => messageLine(message));
    if (job.state === "done") return this.offer(job, lines);
    if (job.state === "asking") {
      const goOn = button("Go on and replace", () => this.build({ confirmed: true }), {
        look: "danger",
      });
      return this.show(
        "Replace what was made before?",
        [...lines, h("p", "", "Nothing has been changed yet.")],
        [this.closer("Cancel"), goOn],
      );
    }
    const isAboutOutput = faults.some(({ text }) => text.includes("start afresh"));
    if (!isAboutOutput)
      return this.show("The files were not made", lines, [this.closer("Back to the project")]);
    const help = h(
      "p",
      "",
      "Starting afresh deletes the files that this project made before, with its record of their puzzles.",
    );
    const afresh = button("Start afresh", () => this.build({ afresh: true }), { look: "danger" });
    this.show("Earlier files are in the way", [...lines, help], [this.closer("Cancel"), afresh]);
  }

  /** @param {Job} job @param {HTMLElement[]} warnings */
  offer(job, warnings) {
    const urlOf = (/** @type {string} */ name) =>
      `${this.project.url}/out/${encodeURIComponent(name)}`;
    const zip = `${this.project.url}/out.zip`;
    const rows = inOrder(job).map(({ name, size, label }) => {
      const text = h("span", "", h("b", "", label), h("small", "", `${name} · ${fileSize(size)}`));
      return h(
        "li",
        "",
        h("a", { href: urlOf(name), download: true }, icon("file"), text, icon("download")),
      );
    });
    const note = this.handsOver && iconLine("met", handOverText(job));
    const all = h(
      "a",
      { class: "button", href: zip, download: true },
      icon("download"),
      "All as a zip",
    );
    const done = this.closer("Done");
    (this.handsOver ? done : all).classList.add("primary");
    this.show(
      "Your files are ready",
      [note, ...warnings, h("ul", "outputs", ...rows)],
      [done, all],
    );
    const sole = soleFile(job);
    if (this.handsOver) download(sole ? urlOf(sole.name) : zip);
  }
}

/** @param {Project} project */
export function downloadButtons(project) {
  const main = button("Download", () => new Download(project, true).build(), {
    look: "primary",
    icon: "download",
  });
  const each = iconButton("down", "Choose files to download", () =>
    new Download(project, false).build(),
  );
  each.className = "primary";
  return h("div", "split", main, each);
}
