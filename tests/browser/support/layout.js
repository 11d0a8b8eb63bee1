// Whether a TV screen can be read from the sofa.

/** Each piece of text that is smaller than a thirtieth of the screen's height, or outside a 5% margin. */
export function unreadable(tv) {
  return tv.page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const faults = [];
    const walker = document.createTreeWalker(document.getElementById("stage"), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const [text, holder] = [walker.currentNode.data.trim(), walker.currentNode.parentElement];
      const box = (holder.closest(".tag, .chip, .card, button") ?? holder).getBoundingClientRect();
      const [across, down] = [Math.min(box.left, innerWidth - box.right), Math.min(box.top, innerHeight - box.bottom)];
      const margin = Math.min(across / innerWidth, down / innerHeight);
      if (text && parseFloat(getComputedStyle(holder).fontSize) < innerHeight / 30 - 0.01) faults.push(`small: ${text}`);
      if (text && margin < 0.0495) faults.push(`outside: ${text}`);
    }
    return faults;
  });
}
