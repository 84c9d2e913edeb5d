// The layouts that a new project can start from.
import { projectRoute, request } from "./api.js";
import { attempt } from "./dialogs.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { PRODUCTS, headline, masthead, starterThumbnail, startersOf } from "./shelf.js";

/** @param {import("./contract.js").Starter} starter @param {string} product */
function starterCard(starter, product) {
  const card = h(
    "button",
    { type: "button", class: "card starter" },
    h("span", `stage ${product}`, starterThumbnail(starter)),
    h("span", "caption", h("b", "", starter.title), h("span", "", starter.description)),
  );
  card.addEventListener("click", async () => {
    if (card.ariaBusy) return;
    card.ariaBusy = "true";
    await attempt(async () => {
      const { id } = await request("POST", "api/projects", { starter: starter.id });
      location.hash = projectRoute(id);
    });
    card.ariaBusy = null;
  });
  return card;
}

/** @param {import("./contract.js").Home} home @param {string} product */
export function galleryScreen(home, product) {
  const title = PRODUCTS[product]?.heading ?? "Choose what to make";
  const tabs = Object.entries(PRODUCTS).map(([id, { name }]) =>
    h("a", { href: `#/new/${id}`, "aria-current": id === product && "page" }, name),
  );
  const cards = startersOf(home, product).map((starter) => starterCard(starter, product));
  const main = h(
    "main",
    "",
    h("a", { class: "back", href: "#/" }, icon("back"), "All projects"),
    headline(title),
    h("p", "lead", "Each is ready to print as it is, and everything in it can be changed."),
    h("nav", { class: "tabs", "aria-label": "Kinds of project" }, ...tabs),
    h("div", "cards starters", ...cards),
  );
  return { title, element: h("div", "shelf", masthead(), main) };
}
