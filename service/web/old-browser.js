// Not a module, and in the oldest syntax, so that it runs where the rest cannot.

(function () {
  var modern = window.CSS && CSS.supports("selector(:has(a))") &&
    CSS.supports("container-type", "inline-size") && CSS.supports("height", "1dvh") &&
    Array.prototype.toSorted && window.AbortSignal && AbortSignal.timeout;
  if (!modern) document.getElementById("old-browser").removeAttribute("hidden");
})();
