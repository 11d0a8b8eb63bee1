// Whether everything that a page says can be read.

/** Runs in the page. Lists text that is cut off, lies on other text, is squeezed too far or, on a TV, is small or near an edge. */
async function findFaults() {
  const finite = document.getAnimations().filter((animation) => animation.effect.getComputedTiming().endTime < Infinity);
  finite.forEach((animation) => animation.finish());
  await document.fonts.ready;
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(drawn))));

  const [faults, lines, isTv] = [new Set(), [], Boolean(document.getElementById("stage"))];
  const scrolls = (element) => element && (getComputedStyle(element).overflowY === "auto" || scrolls(element.parentElement));
  const isInside = (a, b) => a.left >= b.left - 1.5 && a.right <= b.right + 1.5 && a.top >= b.top - 1.5 && a.bottom <= b.bottom + 1.5;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, holder, range] = [walker.currentNode.data.trim(), walker.currentNode.parentElement, new Range()];
    if (!text || !holder.checkVisibility({ visibilityProperty: true })) continue;
    const size = parseFloat(getComputedStyle(holder).fontSize);
    const [frame, fit] = [holder.closest(".tag, .chip, .card, .brief, .pad, button, .button, #bar"), holder.closest(".fit")];
    const inset = isTv ? 0.049 : 0;
    const safe = { left: innerWidth * inset, right: innerWidth * (1 - inset), top: innerHeight * inset, bottom: innerHeight * (1 - inset) };
    if (scrolls(holder) || document.documentElement.scrollHeight > innerHeight) Object.assign(safe, { top: -Infinity, bottom: Infinity });
    if (size < (isTv ? innerHeight / 30 - 0.01 : 14)) faults.add(`small: ${text}`);
    if (fit && fit.clientWidth < 0.4 * fit.firstElementChild.offsetWidth) faults.add(`squeezed: ${text}`);
    if (frame && !isInside(frame.getBoundingClientRect(), safe)) faults.add(`outside: ${text}`);
    range.selectNode(walker.currentNode);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A line's box is taller than its ink.
      const ink = { left, right, top: (top + bottom) / 2 - 0.35 * size, bottom: (top + bottom) / 2 + 0.35 * size };
      if (!isInside(ink, safe)) faults.add(`outside: ${text}`);
      if (frame && !scrolls(holder) && !isInside(ink, frame.getBoundingClientRect())) faults.add(`clipped: ${text}`);
      // These are meant to cover the page, and what scrolls passes under a heading or a row of buttons.
      const layer = holder.closest(".veil .scroll, .veil, .splash, .knock, .notice, .shout, .menu, .go");
      if (layer || !document.querySelector(".menu")) lines.push({ ...ink, text, layer, node: walker.currentNode });
    }
  }
  for (const [index, a] of lines.entries()) {
    const meets = (b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && a.top < b.bottom && b.top < a.bottom;
    const other = lines.slice(0, index).find((b) => a.node !== b.node && a.layer === b.layer && meets(b));
    if (other) faults.add(`overlapping: ${a.text} and ${other.text}`);
  }
  return [...faults];
}

export function unreadable(screen) {
  return screen.page.evaluate(findFaults);
}
