/**
 * Runs in each page, and draws it once in `period` milliseconds. Without a GPU, sixty frames a second of a few pages
 * would take the whole machine. `drawNow()` draws a frame at once.
 */
export function limitFrames(period) {
  const waiting = new Set();
  const draw = (request) => waiting.delete(request) && request.draw(performance.now());
  window.requestAnimationFrame = (callback) => {
    const request = { draw: callback };
    waiting.add(request);
    return setTimeout(draw, period, request);
  };
  window.drawNow = () => [...waiting].forEach(draw);
}
