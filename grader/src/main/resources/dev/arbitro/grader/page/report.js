"use strict";
const MOVES = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1, Home: -Infinity, End: Infinity };
const listings = new Map([...document.querySelectorAll(".listing")].map(listing => [listing.dataset.file, listing]));

/** Scrolls only the pane, never the page, and only if the element is near an edge. */
function reveal(element, pane) {
  const top = element.offsetTop - pane.scrollTop;
  if (top < 60 || top + element.offsetHeight > pane.clientHeight - 30) {
    pane.scrollTop = element.offsetTop - pane.clientHeight / 2;
  }
}

/** Shows the step's line, and marks the line that each thread is at. */
function showSource(pane, moment) {
  const threads = [...moment.querySelectorAll("tr[data-file]")];
  const file = [moment, pane, ...threads].map(each => each.dataset.file).find(name => listings.has(name));
  if (file === undefined) {
    return;
  }
  if (file !== pane.dataset.file) {
    const heading = document.createElement("h3");
    heading.textContent = listings.get(file).querySelector("summary").textContent;
    pane.replaceChildren(heading, listings.get(file).querySelector(".code").cloneNode(true));
    pane.dataset.file = file;
    pane.hidden = false;
  }
  pane.querySelectorAll(".chip").forEach(chip => chip.remove());
  pane.querySelectorAll("li[class]").forEach(line => line.removeAttribute("class"));
  const lineOf = place => place.dataset.file === file ? pane.lastChild.children[place.dataset.line - 1] : undefined;
  for (const thread of threads) {
    lineOf(thread)?.classList.add("visited");
    lineOf(thread)?.append(thread.querySelector(".chip").cloneNode(true));
  }
  lineOf(moment)?.classList.add("here");
  const focus = pane.querySelector(".here") ?? pane.querySelector(".visited");
  if (focus) {
    reveal(focus, pane);
  }
}

function animate(stepper) {
  const steps = [...stepper.querySelectorAll(".step")];
  const moments = [...stepper.querySelectorAll(".moment")];
  const numberOf = step => step.querySelector(".count").textContent;
  let current = steps.length - 1;

  function goTo(index) {
    steps[current].classList.remove("current");
    moments[current].hidden = true;
    current = Math.max(0, Math.min(steps.length - 1, index));
    steps[current].classList.add("current");
    moments[current].hidden = false;
    stepper.querySelector("output").value = `Step ${numberOf(steps[current])} of ${numberOf(steps.at(-1))}`;
    reveal(steps[current], stepper.querySelector(".timeline"));
    showSource(stepper.querySelector(".source"), moments[current]);
  }

  steps.forEach((step, index) => step.addEventListener("click", () => goTo(index)));
  stepper.querySelectorAll("button")
    .forEach(button => button.addEventListener("click", () => goTo(current + MOVES[button.dataset.key])));
  stepper.querySelector(".controls").hidden = false;
  // The last steps may be the game's own, so the source opens at the last line of the student's.
  goTo(moments.findLastIndex(moment => listings.has(moment.dataset.file)));
  goTo(Infinity);
  return move => goTo(current + move);
}

const steppers = new Map([...document.querySelectorAll(".stepper")].map(stepper => [stepper, animate(stepper)]));

/** Left and right need no click first: they go to the schedule that is nearest to the middle of the window. */
function stepperFor(event) {
  const focused = event.target.closest(".stepper");
  const distance = stepper => {
    const box = stepper.getBoundingClientRect();
    return Math.abs(box.top + box.bottom - innerHeight);
  };
  const sideways = event.key === "ArrowLeft" || event.key === "ArrowRight";
  return focused ?? (sideways ? [...steppers.keys()].sort((a, b) => distance(a) - distance(b))[0] : undefined);
}

document.addEventListener("keydown", event => {
  const stepper = event.key in MOVES && !event.altKey && !event.ctrlKey && !event.metaKey && stepperFor(event);
  if (stepper) {
    steppers.get(stepper)(MOVES[event.key]);
    event.preventDefault();
  }
});
