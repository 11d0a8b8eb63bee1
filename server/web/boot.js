// Loads a page's wasm client. This is ES5, so that a browser too old for the client can still say so.
(function () {
  "use strict";

  var TOO_OLD =
    "This browser is too old for Blob Island, which needs Chrome 96, Safari 15.1 or Firefox 79. " +
    "On a TV, plug in a laptop and open this page there.";
  var NOT_LOADED = "Blob Island could not be loaded. Check the Wi-Fi, then reload this page.";

  /** @param {string} text */
  function fail(text) {
    var notice = document.createElement("p");
    notice.className = "failure";
    notice.setAttribute("role", "alert");
    notice.textContent = text;
    document.body.appendChild(notice);
  }

  /**
   * Lets the join form be filled in and sent while the client is still loading.
   * @param {HTMLFormElement} form
   */
  function holdJoinForm(form) {
    function submitted() {
      form.setAttribute("data-submitted", "");
    }
    var query = new URLSearchParams(location.search);
    form.querySelectorAll("input").forEach(function (field) {
      field.value = field.value || query.get(field.name) || "";
    });
    // A name in the address means that the form was sent before even this script had come.
    if (query.has("name")) submitted();
    form.addEventListener("submit", function (event) {
      event.preventDefault();
      submitted();
    });
  }

  /** @param {string} bundle The client's address, without an extension. */
  function load(bundle) {
    var wasm = fetch(bundle + "_bg.wasm");
    var script = document.createElement("script");
    script.src = bundle + ".js";
    script.onerror = function () {
      fail(NOT_LOADED);
    };
    script.onload = function () {
      // The script has not defined this if its syntax was too new.
      if (typeof wasm_bindgen === "undefined") return fail(TOO_OLD);
      wasm_bindgen({ module_or_path: wasm }).then(
        function () {
          wasm_bindgen.run();
        },
        function (/** @type {unknown} */ error) {
          fail(error instanceof WebAssembly.CompileError ? TOO_OLD : NOT_LOADED);
        }
      );
    };
    document.body.appendChild(script);
  }

  var bundle = document.currentScript && document.currentScript.getAttribute("data-bundle");
  if (!bundle || typeof WebAssembly !== "object") return fail(TOO_OLD);
  var form = document.querySelector("form");
  if (form) holdJoinForm(form);
  load(bundle);
})();
