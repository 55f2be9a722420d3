"use strict";
const source = document.querySelector("main");
const pieces = source.querySelectorAll(".block [data-e]");
const elements = Uint32Array.from(pieces, piece => Number(piece.dataset.e));
const size = elements.reduce((most, element) => Math.max(most, element), 0) + 1;
let shown = new Uint8Array(size);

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
  document.getElementById("suspicion-key").hidden = isTest;
  document.getElementById("test-key").hidden = !isTest;
  document.getElementById("chosen").textContent = choice.labels[0].innerText.trim().split("\n")[0];
}

if (pieces.length > 0) document.addEventListener("change", event => choose(event.target));
if (!location.hash) document.getElementById("suspect-0")?.scrollIntoView({ block: "nearest" });
