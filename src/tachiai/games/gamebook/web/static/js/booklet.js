import "../../../js/site.js";

document.getElementById("print").addEventListener("click", () => print());
