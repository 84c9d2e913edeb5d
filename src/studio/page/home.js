// The first screen: what to make, and the projects that are there.
import { projectRoute, projectUrl, request } from "./api.js";
import { ask, attempt, openMenu } from "./dialogs.js";
import { button, chooseFiles, download, h, iconButton, takeDrops } from "./dom.js";
import { icon } from "./icons.js";
import { PRODUCTS, headline, masthead, starterThumbnail, startersOf, thumbnail } from "./shelf.js";
import { day } from "./wording.js";
import { quitButton, workspacePanel } from "./workspace.js";

/** @typedef {import("./contract.js").Listed} Listed */

const FANNED_THUMBNAILS = 3;

/** @param {Listed} project @param {() => unknown} refresh */
function projectActions(project, refresh) {
  const url = projectUrl(project.id);
  /** Resolves to the name, or to "". @param {string} title @param {string} action @param {string} value */
  async function askName(title, action, value) {
    const input = h("input", { type: "text", value, required: true });
    const content = [
      h("label", "stacked", "Name", input),
      h("p", "help", "Its files take this name. The printed title stays as it is."),
    ];
    return (await ask(title, action, content)) ? input.value : "";
  }
  /** @param {"new" | "same"} puzzles */
  async function duplicate(puzzles) {
    const name = await askName("Name the copy", "Copy", `${project.name}-copy`);
    if (!name) return;
    const { id } = await request("POST", "api/projects", { copy: project.id, puzzles, name });
    location.hash = projectRoute(id);
  }
  async function rename() {
    const name = await askName("Rename the project", "Rename", project.name);
    if (!name) return;
    await request("POST", `${url}/rename`, { name });
    refresh();
  }
  async function remove() {
    const warning = `“${project.title}” (${project.file}) will be deleted. This cannot be undone.`;
    if (!(await ask("Delete this project?", "Delete", [h("p", "", warning)], "danger"))) return;
    await request("DELETE", url);
    refresh();
  }
  const twin = { label: "Copy with the same puzzles", icon: "copy", act: () => duplicate("same") };
  return [
    { label: "Copy with new puzzles", icon: "copy", act: () => duplicate("new") },
    // A class's puzzles also follow from its earlier sets, which a copy lacks.
    ...(project.product === "class" ? [] : [twin]),
    { label: "Rename", icon: "pencil", act: rename },
    { label: "Export as a zip", icon: "download", act: () => download(`${url}/project.zip`) },
    { label: "Delete", icon: "trash", act: remove },
  ];
}

/** @param {Listed} project @param {() => unknown} refresh */
function projectCard(project, refresh) {
  const label = `Actions for ${project.name}`;
  const more = iconButton("more", label, () =>
    openMenu(more, label, projectActions(project, refresh)),
  );
  const src = `${projectUrl(project.id)}/thumbnail?stamp=${project.stamp}`;
  const picture = thumbnail({ loading: "lazy", src });
  const caption = h(
    "span",
    "caption",
    h("b", "", project.title || project.name),
    h("span", "", project.name),
    h("span", "", `Changed ${day(project.modified)}`),
  );
  const link = h("a", { href: projectRoute(project.id) }, h("span", "stage", picture), caption);
  return h("li", "card project", link, more);
}

/** @param {import("./contract.js").Home} home @param {string} product */
function productCard(home, product) {
  const { name, pitch } = PRODUCTS[product];
  const pictures = startersOf(home, product).slice(0, FANNED_THUMBNAILS).map(starterThumbnail);
  return h(
    "a",
    { class: "card product", href: `#/new/${product}` },
    h("span", `stage fan ${product}`, ...pictures),
    h("span", "caption", h("b", "", name, icon("next")), h("span", "", pitch)),
  );
}

/** @param {File[]} files */
function importProjects(files) {
  return attempt(async () => {
    let id;
    for (const file of files) {
      const url = `api/projects/import?name=${encodeURIComponent(file.name)}`;
      ({ id } = await request("POST", url, file));
    }
    if (id) location.hash = projectRoute(id);
  });
}

/**
 * @param {import("./contract.js").Home} home @param {() => unknown} refresh
 * @param {(screen: import("./app.js").Screen) => void} show
 */
export function homeScreen(home, refresh, show) {
  const choose = () => chooseFiles(".zip,.ini", importProjects);
  const hasProjects = home.projects.length > 0;
  const main = h(
    "main",
    hasProjects ? "returning" : "",
    headline("What will you make?"),
    h("p", "lead", "Star Battle puzzles, each with one answer, set and ready to print."),
    h("div", "cards products", ...Object.keys(PRODUCTS).map((id) => productCard(home, id))),
    h(
      "div",
      "heading-row",
      h("h2", "", "Your projects"),
      button("Import a project", choose, { icon: "upload" }),
    ),
    hasProjects
      ? h("ul", "cards projects", ...home.projects.map((one) => projectCard(one, refresh)))
      : h(
          "p",
          "empty",
          "Nothing here yet. Choose one of the three above, or drop a project’s zip here.",
        ),
    home.shared && workspacePanel(home, show),
    home.folder && h("p", "help folder", `Projects are kept in ${home.folder}`),
  );
  const element = h("div", "shelf", masthead(home.canQuit && quitButton(show)), main);
  takeDrops(element, importProjects);
  return { title: "Projects", element };
}
