// A phone that has moved to HTTPS is at another origin, with other storage. Its choices come along in the address.
(function () {
  "use strict";

  var CHOICE = /[?&](blob-island\.(?:language|calm|holds-to-run|prefers-touch))=(\w+)/g;

  try {
    for (var found; (found = CHOICE.exec(location.search)); ) localStorage.setItem(found[1], found[2]);
  } catch (refused) {
    // Without storage there were none to carry.
  }
})();
