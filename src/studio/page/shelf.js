// What the screens outside the editor share: the masthead, the products and thumbnails.
import { loadInTurn } from "./api.js";
import { h } from "./dom.js";

/** @type {Record<string, {name: string, pitch: string, heading: string}>} */
export const PRODUCTS = {
  book: {
    name: "Book",
    pitch: "A paperback or hardcover, or a booklet to fold and staple.",
    heading: "Choose a book to start from",
  },
  daily: {
    name: "Newspaper puzzle",
    pitch: "A dated panel for each issue, with the last one’s answer.",
    heading: "Choose a panel to start from",
  },
  class: {
    name: "Worksheet",
    pitch: "One sheet, a different one for every pupil, task cards or slides.",
    heading: "Choose a worksheet to start from",
  },
};

/** @type {Record<string, string>} Starters whose users look for them under another product. */
const SHELVED_UNDER = { slides: "class" };

/** Its own come first. @param {import("./contract.js").Home} home @param {string} product */
export const startersOf = ({ starters }, product) => [
  ...starters.filter((starter) => starter.product === product && !SHELVED_UNDER[starter.id]),
  ...starters.filter(({ id }) => SHELVED_UNDER[id] === product),
];

export const logo = () => h("img", { src: "page/icon.svg", alt: "" });

/** @param {import("./dom.js").Child[]} actions */
export function masthead(...actions) {
  const name = h("span", "", h("b", "", "starpress"), " studio");
  return h("header", "masthead", h("a", { class: "brand", href: "#/" }, logo(), name), ...actions);
}

/** @param {string} text */
export const headline = (text) => h("h1", { tabindex: -1 }, text);

/** @param {{src?: string, loading?: string}} source */
export function thumbnail(source) {
  const picture = h("img", { ...source, alt: "", draggable: "false" });
  picture.addEventListener("load", () => picture.classList.add("loaded"));
  picture.addEventListener("error", () => picture.replaceWith(h("span", "blank", "No preview")));
  return picture;
}

/** @param {import("./contract.js").Starter} starter */
export const starterThumbnail = ({ id }) =>
  loadInTurn(thumbnail({}), `api/starters/${encodeURIComponent(id)}/thumbnail`);
