// Whether everything that a page says can be read, and everything that it offers can be pressed.
// All but `unreadable` runs in the page, so it can use nothing of this module but the functions in `IN_PAGE`.

function ancestors(element) {
  return element && element !== document.documentElement ? [element, ...ancestors(element.parentElement)] : [];
}

function isInside(a, b) {
  return a.left >= b.left - 1.5 && a.right <= b.right + 1.5 && a.top >= b.top - 1.5 && a.bottom <= b.bottom + 1.5;
}

function intersection(a, b) {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return { left, top, right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) };
}

function isShown(element) {
  return element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
}

/** Whether a finger can scroll it. A play surface swallows every touch, so there must be something else to drag. */
function scrolls(element) {
  const canBeDragged = (child) => isShown(child) && getComputedStyle(child).touchAction !== "none";
  const isScroller = ["auto", "scroll"].includes(getComputedStyle(element).overflowY);
  return isScroller && (!element.children.length || [...element.children].some(canBeDragged));
}

/** The part of `rect`, which belongs to `element`, that is left by whatever clips it and does not also hold `other`. */
function clipped(rect, element, other = null) {
  const clips = (box) => box !== document.body && !box.contains(other) && getComputedStyle(box).overflowY !== "visible";
  return ancestors(element.parentElement).filter(clips).map((box) => box.getBoundingClientRect()).reduce(intersection, rect);
}

function label(element) {
  const words = element.getAttribute("aria-label") ?? element.textContent.trim().slice(0, 40);
  return words || (element.id ? `#${element.id}` : `.${element.parentElement.classList[0]} .${element.classList[0]}`);
}

function lineRects(node, start = 0, end = node.length) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter(({ width }) => width > 0);
}

/** Each run of text that is shown, with the ink of each of its lines. */
function findTexts() {
  const [texts, walker] = [[], document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)];
  while (walker.nextNode()) {
    const [node, element] = [walker.currentNode, walker.currentNode.parentElement];
    if (!node.data.trim() || !isShown(element)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    // A line's box is taller than its ink.
    const ink = ({ left, right, top, bottom }) => ({ left, right, top: (top + bottom) / 2 - 0.35 * size, bottom: (top + bottom) / 2 + 0.35 * size });
    texts.push({ node, element, size, name: node.data.trim(), lines: lineRects(node).map(ink) });
  }
  return texts;
}

/** Text that is small, squeezed too far, cut off or, on a TV, near an edge. */
function* fitFaults({ element, size, name, lines }, screen) {
  const [frame, fit] = [element.closest(".tag, .chip, .card, .brief, .pad, .splash, button, .button, #bar"), element.closest(".fit")];
  const scroller = ancestors(element).find(scrolls);
  const pageScrolls = document.documentElement.scrollHeight > screen.bottom;
  const safe = scroller || pageScrolls ? { ...screen.safe, top: -Infinity, bottom: Infinity } : screen.safe;
  if (size < screen.smallestText) yield `small: ${name}`;
  if (fit && fit.clientWidth < 0.4 * fit.firstElementChild.offsetWidth) yield `squeezed: ${name}`;
  if (frame && !isInside(frame.getBoundingClientRect(), safe)) yield `outside: ${name}`;
  for (const ink of lines) {
    if (!isInside(ink, safe)) yield `outside: ${name}`;
    if (frame && !frame.contains(scroller ?? null) && !isInside(ink, frame.getBoundingClientRect())) yield `clipped: ${name}`;
    if (!isInside(ink, clipped(ink, element, scroller))) yield `clipped: ${name}`;
  }
}

/** Words that are broken in the middle. Only what a guest typed, or an address, may be. */
function* brokenWords({ node, element, size, lines }) {
  if (lines.length < 2 || element.closest(".address")) return;
  const word = element.closest("bdi") ? /^[\d.,]{1,8}(?!\d)/g : /[\p{L}\p{N}’']+/gu;
  for (const { 0: letters, index } of node.data.matchAll(word)) {
    const tops = lineRects(node, index, index + letters.length).map(({ top }) => top);
    // No word of a message is this long, so it is a name that has been written into one.
    if (letters.length < 16 && Math.max(...tops) - Math.min(...tops) > size / 2) yield `broken word: ${letters}`;
  }
}

/** Numbers that end a line while their unit starts the next. The two may be in different runs of one paragraph. */
function* partedUnits(texts) {
  const unit = /\d\s*(?:(?:ms|s|min|h|points?|seconde?s?|steps?|pas)(?![\p{L}’'])|[%초분점])/gu;
  const paragraph = ({ element }) => ancestors(element).find((box) => getComputedStyle(box).display !== "inline");
  for (const runs of Map.groupBy(texts, paragraph).values()) {
    const letters = runs.flatMap(({ node }) => Array.from({ length: node.length }, (_, offset) => [node, offset, offset + 1]));
    const words = runs.map(({ node }) => node.data).join("");
    for (const { 0: figure, index } of words.matchAll(unit)) {
      const [first, last] = [index, index + figure.length - 1].map((at) => lineRects(...letters[at])[0]);
      if (first && last && last.top - first.top > runs[0].size / 2) yield `parted from its unit: ${words}`;
    }
  }
}

/** Controls that are too small to press or cannot be reached, and a main button that must be scrolled to. */
function* controlFaults(controls, screen) {
  const isInView = ({ element, rect }) => isInside(rect, clipped(screen, element));
  for (const control of controls) {
    const { element, rect, name } = control;
    const canBeScrolledTo = ancestors(element).some(scrolls) || document.documentElement.scrollHeight > screen.bottom;
    // Thumbs play on pads without looking.
    if ((!canBeScrolledTo || element.matches(".pad")) && !isInView(control)) yield `outside: ${name}`;
    if (getComputedStyle(element).display !== "inline" && Math.min(rect.width, rect.height) < 24) yield `too small to press: ${name}`;
  }
  const front = document.querySelector(".question") ?? document.querySelector(".veil") ?? document.body;
  const mains = controls.filter(({ element }) => element.matches(".main") && front.contains(element));
  // In a list whose items each have one, the first will do.
  if (mains.length && !mains.some(isInView)) yield `main button off screen: ${mains[0].name}`;
}

function hasBackground(element) {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  return backgroundImage !== "none" || backgroundColor !== "rgba(0, 0, 0, 0)";
}

/** Whether a canvas has drawn anything within `area` of the screen. */
function isPainted(canvas, area) {
  const box = canvas.getBoundingClientRect();
  const stretch = [box.width / canvas.width, box.height / canvas.height];
  const [across, down] = getComputedStyle(canvas).objectFit === "contain" ? stretch.map(() => Math.min(...stretch)) : stretch;
  const x = (area.left - (box.left + box.right) / 2) / across + canvas.width / 2;
  const y = (area.top - (box.top + box.bottom) / 2) / down + canvas.height / 2;
  const size = [(area.right - area.left) / across, (area.bottom - area.top) / down].map(Math.ceil);
  const copy = new OffscreenCanvas(...size).getContext("2d");
  copy.drawImage(canvas, -Math.round(x), -Math.round(y));
  return copy.getImageData(0, 0, ...size).data.some((value, index) => index % 4 === 3 && value > 0);
}

/** Where `a` and `b` lie on each other, unless one is meant to cover the other. */
function meeting(a, b) {
  const hasArea = ({ left, right, top, bottom }) => right - left > 2 && bottom - top > 1;
  if (!hasArea(intersection(a.rect, b.rect))) return null;
  // A dialog, a flash and a countdown cover the page, and what scrolls passes under what sticks.
  const isCover = (box) => box.matches(".veil, .question, .splash, .shout, #stage .menu") || getComputedStyle(box).position === "sticky";
  const [first, second] = [a, b].map(({ element }) => ancestors(element).find(isCover));
  // A notice and a knock stay in front of a dialog, so they must keep clear of that too.
  const staysInFront = ({ element }, cover) => element.closest(".notices, .door") && cover?.closest(".veil, #stage .menu");
  if (first !== second && !staysInFront(a, second) && !staysInFront(b, first)) return null;
  const area = intersection(clipped(a.rect, a.element, b.element), clipped(b.rect, b.element, a.element));
  return hasArea(area) ? area : null;
}

/** Whether `element` is drawn behind `other` within `area`. What has been scrolled away is taken not to be. */
function isBehind(element, other, area) {
  const touchable = new CSSStyleSheet();
  touchable.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets = [touchable];
  const stack = document.elementsFromPoint((area.left + area.right) / 2, (area.top + area.bottom) / 2);
  document.adoptedStyleSheets = [];
  return stack.includes(other) && stack.indexOf(element) > stack.indexOf(other);
}

/** Text on text, a control on a control, and art or any other box that hides either. */
function* overlaps(texts, controls, boxes) {
  const lines = texts.flatMap((text) => text.lines.map((rect) => ({ ...text, rect })));
  const areNested = (a, b) => a.element.contains(b.element) || b.element.contains(a.element);
  for (const [index, a] of lines.entries()) {
    for (const b of lines.slice(0, index)) if (a.node !== b.node && meeting(a, b)) yield `overlapping: ${a.name} and ${b.name}`;
    for (const b of controls) if (!areNested(a, b) && meeting(a, b)) yield `text on a control: ${a.name} and ${b.name}`;
  }
  for (const [index, a] of controls.entries()) {
    for (const b of controls.slice(0, index)) if (!areNested(a, b) && meeting(a, b)) yield `controls overlap: ${a.name} and ${b.name}`;
  }
  for (const victim of [...lines, ...controls]) {
    for (const box of boxes) {
      const isOwn = victim.node ? box.element.contains(victim.element) : areNested(victim, box);
      const area = !isOwn && meeting(victim, box);
      const isArt = box.element instanceof HTMLCanvasElement;
      if (!area || (isArt && !isPainted(box.element, area))) continue;
      // Art behind text spoils it too, unless the text has a ground of its own in between.
      const hasOwnGround = ancestors(victim.element).find(hasBackground)?.contains(box.element) === false;
      if (isBehind(box.element, victim.element, area) && (!isArt || hasOwnGround)) continue;
      yield `${isArt ? "art covers" : "covered"}: ${victim.name} by ${box.name}`;
    }
  }
}

async function findFaults({ width, height }) {
  window.drawNow?.();
  const finite = document.getAnimations().filter((animation) => animation.effect.getComputedTiming().endTime < Infinity);
  finite.forEach((animation) => animation.finish());
  await document.fonts.ready;
  // This makes fit.js do now what it would do in the next frames.
  dispatchEvent(new Event("resize"));

  const isTv = Boolean(document.getElementById("stage"));
  const inset = (share) => ({ left: width * share, right: width * (1 - share), top: height * share, bottom: height * (1 - share) });
  const screen = { ...inset(0), safe: inset(isTv ? 0.049 : 0), smallestText: isTv ? height / 30 - 0.01 : 14 };
  const shown = (selector) => [...document.body.querySelectorAll(selector)].filter(isShown);
  const measure = (element) => ({ element, rect: element.getBoundingClientRect(), name: label(element) });
  const texts = findTexts();
  const controls = shown("button, a, input, .pad, .key").map(measure);
  const boxes = shown(":not(#backdrop, #picture)").filter((box) => box.matches("canvas") || hasBackground(box)).map(measure);
  const faults = texts.flatMap((text) => [...fitFaults(text, screen), ...brokenWords(text)]);
  return [...new Set([...faults, ...partedUnits(texts), ...controlFaults(controls, screen), ...overlaps(texts, controls, boxes)])];
}

const IN_PAGE = [
  ...[ancestors, isInside, intersection, isShown, scrolls, clipped, label, lineRects, findTexts, hasBackground, isPainted],
  ...[meeting, isBehind, fitFaults, brokenWords, partedUnits, controlFaults, overlaps],
].join("\n");

/** Lists what is wrong with the layout of `screen` at this moment. Each line starts with the kind of fault. */
export function unreadable({ page }) {
  return page.evaluate(`(() => { ${IN_PAGE}; return (${findFaults})(${JSON.stringify(page.viewportSize())}); })()`);
}
