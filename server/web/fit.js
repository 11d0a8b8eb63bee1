// Squeezes the content of each `.fit` sideways until it fits, so that no name and no translation is ever cut off.
(function () {
  "use strict";

  if (typeof ResizeObserver === "undefined") return;

  var sizes = new ResizeObserver(function (changes) {
    changes.forEach(function (change) {
      var box = change.target.closest(".fit");
      var content = box && box.firstElementChild;
      if (!box || !box.isConnected) return sizes.unobserve(change.target);
      if (!(content instanceof HTMLElement)) return;
      var isTight = content.offsetWidth > box.clientWidth;
      content.style.transform = isTight ? "scaleX(" + box.clientWidth / content.offsetWidth + ")" : "";
    });
  });

  /** @type {WeakSet<Element>} */
  var known = new WeakSet();

  new MutationObserver(function () {
    document.querySelectorAll(".fit, .fit > *").forEach(function (element) {
      if (!known.has(element)) sizes.observe(element);
      known.add(element);
    });
  }).observe(document.body, { childList: true, subtree: true });
})();
