"use strict";
const source = /** @type {HTMLElement} */ (document.querySelector("main"));
const pieces = /** @type {NodeListOf<HTMLElement>} */ (source.querySelectorAll(".block [data-e]"));
const elements = Uint32Array.from(pieces, piece => Number(piece.dataset.e));
const size = elements.reduce((most, element) => Math.max(most, element), 0) + 1;
let shown = new Uint8Array(size);

/**
 * Scrolls the source to a run of pieces, and to their start if they do not all fit.
 * @param {Element[]} run
 */
function reveal(run) {
  run[0]?.closest("details")?.setAttribute("open", "");
  source.scrollLeft = 0;
  for (const piece of [run.at(-1), run[0]]) piece?.scrollIntoView({ block: "center", inline: "nearest" });
}

/** @param {string} id */
function revealSuspect(id) {
  const line = document.getElementById(id);
  if (line && id.startsWith("suspect-")) reveal(Array.from(line.querySelectorAll(".m")));
}

/** @param {Element} piece */
function isInView(piece) {
  const [box, frame] = [piece.getBoundingClientRect(), source.getBoundingClientRect()];
  return box.top > frame.top + 60 && box.bottom < frame.bottom && box.right > frame.left && box.left < frame.right;
}

/**
 * Marks what a test evaluated, or returns to the shades of suspicion.
 * @param {HTMLInputElement} choice
 */
function choose(choice) {
  const ranges = choice.dataset.covers;
  const isTest = ranges !== undefined;
  const covered = new Uint8Array(size);
  for (const [, first, last] of (ranges ?? "").matchAll(/(\d+)-(\d+)/g)) {
    covered.fill(1, Number(first), Number(last) + 1);
  }
  elements.forEach((element, index) => {
    if (covered[element] !== shown[element]) pieces[index].classList.toggle("on");
  });
  shown = covered;
  source.classList.toggle("one-test", isTest);
  document.getElementById("suspicion-key")?.toggleAttribute("hidden", isTest);
  document.getElementById("test-key")?.toggleAttribute("hidden", !isTest);
  const name = choice.closest("label")?.innerText.trim().split("\n")[0] ?? "";
  document.getElementById("chosen")?.replaceChildren(name);
  for (const calls of source.querySelectorAll(".calls")) calls.toggleAttribute("hidden", calls.id !== choice.dataset.calls);
  if (choice.dataset.calls) return source.scrollTo(0, 0);
  // Measuring a piece lays its block out, so only the first few are asked.
  const evaluated = Array.from(source.querySelectorAll("details[open] .block .on")).slice(0, 200);
  if (evaluated.length > 0 && !evaluated.some(isInView)) reveal(evaluated.slice(0, 1));
}

document.addEventListener("change", event => choose(/** @type {HTMLInputElement} */ (event.target)));
for (const button of /** @type {NodeListOf<HTMLElement>} */ (source.querySelectorAll(".to-source"))) {
  button.addEventListener("click", () => {
    const files = /** @type {NodeListOf<HTMLElement>} */ (source.querySelectorAll("details[data-file]"));
    const file = Array.from(files).find(listing => listing.dataset.file === button.dataset.file);
    const line = file?.querySelectorAll(".block > div")[Number(button.dataset.line) - 1];
    source.querySelector(".taken")?.classList.remove("taken");
    line?.classList.add("taken");
    reveal(line?.firstElementChild ? [line.firstElementChild] : []);
  });
}
for (const link of document.querySelectorAll(".suspects a")) {
  link.addEventListener("click", event => {
    event.preventDefault();
    const all = /** @type {HTMLInputElement | null} */ (document.querySelector("input[name=test]"));
    all?.click();
    location.hash = link.getAttribute("href") ?? "";
    revealSuspect(location.hash.slice(1));
  });
}
// A repair stands at the top, and is the first thing to read.
if (location.hash || !document.getElementById("repair")) revealSuspect(location.hash.slice(1) || "suspect-0");
