// The editor: a bar, the form or the text beside the preview, and the keys that work everywhere.
import { projectUrl, request } from "./api.js";
import { button, fill, h, iconButton } from "./dom.js";
import { downloadButtons } from "./download.js";
import { factsBar } from "./facts.js";
import { faultSummary } from "./faults.js";
import { FormView } from "./form.js";
import { icon } from "./icons.js";
import { Preview } from "./preview.js";
import { Project } from "./project.js";
import { nextSetButton } from "./sets.js";
import { headline, logo } from "./shelf.js";
import { SourceView } from "./source.js";

/** @param {Project} project */
function savedState(project) {
  const element = h("span", "saved");
  const show = () => {
    const isStuck = project.conflicts.length > 0 || !!project.failure;
    const [name, text] = isStuck
      ? ["error", "Not saved"]
      : project.queue.length
        ? ["more", "Saving…"]
        : ["check", "Saved"];
    fill(element, icon(name), h("span", "", text));
    element.classList.toggle("stuck", isStuck);
  };
  project.addEventListener("state", show);
  show();
  return element;
}

/** @param {Project} project */
function historyButtons(project) {
  const undo = iconButton("undo", "Undo", () => project.travel("undo"));
  const redo = iconButton("redo", "Redo", () => project.travel("redo"));
  const show = () => {
    undo.ariaDisabled = String(!project.history.undo.length && !project.queue.length);
    redo.ariaDisabled = String(!project.history.redo.length);
  };
  project.addEventListener("state", show);
  show();
  return [undo, redo];
}

/** What stands in the way of saving or of the preview. @param {Project} project */
function banner(project) {
  const element = h("div", { class: "banner", role: "alert" });
  const choices = [
    button("Keep mine", () => project.settleConflicts(true)),
    button("Use theirs", () => project.settleConflicts(false)),
  ];
  const retry = button("Try again", () => project.flush().then(() => project.refresh()));
  let shown = "";
  project.addEventListener("state", () => {
    const labels = project.conflicts.map(({ label }) => label).join("; ");
    const text = labels
      ? `This project was changed elsewhere at the same moment. Not saved yet: ${labels}.`
      : project.failure
        ? `Your last change is not saved. ${project.failure}`
        : project.trouble;
    if (text === shown) return;
    shown = text;
    fill(
      element,
      ...(text ? [icon("warning"), h("p", "", text), ...(labels ? choices : [retry])] : []),
    );
  });
  return element;
}

/** @param {Project} project @param {AbortSignal} signal */
function listenToWindow(project, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (document.querySelector("dialog[open], [type=search]:focus")) return;
    const key = event.key.toLowerCase();
    if (key === "z") project.travel(event.shiftKey ? "redo" : "undo");
    else if (key === "y") project.travel("redo");
    else if (key === "s") project.flush();
    else return;
    event.preventDefault();
  }
  /** @param {BeforeUnloadEvent} event */
  function onLeaving(event) {
    const isHeldUp = project.failure || document.getElementById("connection")?.textContent;
    const sendable = isHeldUp || project.conflicts.length ? 0 : 1;
    if (project.unsaved.length > sendable) event.preventDefault();
    project.flush();
  }
  addEventListener("keydown", onKey, { signal });
  addEventListener("beforeunload", onLeaving, { signal });
  document.addEventListener("visibilitychange", () => project.flush(), { signal });
}

/** @param {string} id @returns {Promise<import("./app.js").Screen>} */
export async function editorScreen(id) {
  const url = projectUrl(id);
  const project = new Project(url, await request("GET", `${url}/layout`));
  const preview = new Preview(project);
  const form = new FormView(project, (section) => preview.turnToSection(section));
  const source = new SourceView(project);

  const tabs = [button("Form", () => showText(false)), button("Text", () => showText(true))];
  /** @param {boolean} asText */
  function showText(asText) {
    project.flush();
    form.element.hidden = asText;
    source.element.hidden = !asText;
    tabs.forEach((tab, at) => (tab.ariaPressed = String(at === Number(asText))));
  }
  showText(false);

  /** @param {import("./contract.js").Message} message */
  function goToFault(message) {
    if (!form.element.hidden && form.reveal(message)) return;
    showText(true);
    source.reveal(message);
  }

  const title = headline(id.slice(id.lastIndexOf("/") + 1));
  project.addEventListener("form", () => {
    if (project.form?.title) title.textContent = project.form.title;
    document.title = `${title.textContent} · starpress studio`;
  });
  form.search.addEventListener("input", () => showText(false));

  const home = h(
    "a",
    { class: "home", href: "#/", "aria-label": "All projects" },
    icon("back"),
    logo(),
  );
  home.addEventListener("click", async (event) => {
    event.preventDefault();
    await project.flush();
    if (!project.unsaved.length || confirm("Some changes are not saved. Leave all the same?"))
      location.hash = "#/";
  });
  const bar = h(
    "header",
    "bar",
    home,
    title,
    savedState(project),
    ...historyButtons(project),
    nextSetButton(project),
    downloadButtons(project),
  );
  const tools = h(
    "div",
    "tools",
    h("label", "search", icon("search"), form.search),
    h("div", { class: "tabs", role: "group", "aria-label": "View" }, ...tabs),
  );
  const faults = faultSummary(project, (message) => form.placeOf(message), goToFault);
  const side = h(
    "section",
    { class: "side", "aria-label": "Settings" },
    tools,
    form.element,
    source.element,
    faults,
  );
  const facts = factsBar(project, (place) => preview.turnTo(place));
  const pages = h("section", { class: "proof", "aria-label": "Preview" }, preview.element, facts);

  const leaving = new AbortController();
  listenToWindow(project, leaving.signal);
  project.start();
  return {
    title: title.textContent ?? "",
    element: h("div", "editor", bar, banner(project), h("main", "", side, pages)),
    leave() {
      leaving.abort();
      project.close();
      preview.close();
    },
  };
}
