// Coming and going: a shared server's door, the link to a private workspace, and quitting.
import { request } from "./api.js";
import { ask, attempt, toast } from "./dialogs.js";
import { button, h } from "./dom.js";
import { headline, logo } from "./shelf.js";
import { fileSize } from "./wording.js";

/** @typedef {(screen: import("./app.js").Screen) => void} Show */

/** @param {string} title @param {string} text @param {import("./dom.js").Child[]} rest */
export function noticeScreen(title, text, ...rest) {
  return {
    title,
    element: h("main", "notice", logo(), headline(title), h("p", "lead", text), ...rest),
  };
}

export function doorScreen() {
  const enter = async () => location.assign((await request("POST", "api/workspaces", {})).link);
  return noticeScreen(
    "Welcome to the studio",
    "Make Star Battle books, newspaper puzzles and worksheets, in a workspace of your own.",
    button("Make my workspace", () => attempt(enter), { look: "primary" }),
    h("p", "help", "Been here before? Open the link that you kept: it leads to your projects."),
  );
}

/** @param {import("./contract.js").Home} home @param {Show} show */
export function workspacePanel(home, show) {
  const address = location.href.split("#")[0];
  const link = h("input", {
    type: "text",
    readonly: true,
    value: address,
    "aria-label": "Your link",
  });
  async function copy() {
    link.select();
    try {
      await navigator.clipboard.writeText(address);
      toast("The link is copied.");
    } catch {
      toast("The link is selected. Copy it with Ctrl+C, or from the menu."); // as over plain HTTP
    }
  }
  async function remove() {
    const warning = h(
      "p",
      "",
      "Every project and file in it will be deleted. This cannot be undone.",
    );
    if (!(await ask("Delete this workspace?", "Delete everything", [warning], "danger"))) return;
    await request("DELETE", "api/workspace");
    show(
      noticeScreen(
        "Your workspace is deleted",
        "Its link no longer works. You can close this tab.",
      ),
    );
  }
  return h(
    "section",
    "workspace",
    h(
      "div",
      "",
      h("h2", "", "Keep this link"),
      h("p", "", "It is the only way back to your projects, and whoever has it can open them."),
    ),
    h("div", "row", link, button("Copy link", copy, { look: "primary", icon: "copy" })),
    h("p", "help", `${fileSize(home.usedBytes)} of ${fileSize(home.limits.diskBytes)} used`),
    button("Delete this workspace", () => attempt(remove), { look: "link" }),
  );
}

/** @param {Show} show */
export function quitButton(show) {
  async function quit() {
    const text = h("p", "", "Your projects are saved. The studio stops in every tab.");
    if (!(await ask("Quit the studio?", "Quit", [text]))) return;
    await request("POST", "api/quit", {});
    show(
      noticeScreen("The studio has stopped", "Your projects are saved. You can close this tab."),
    );
  }
  return button("Quit", () => attempt(quit), { look: "quiet", icon: "power" });
}
