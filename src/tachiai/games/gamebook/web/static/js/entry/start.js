// A form is hidden until the site's script has run, so autofocus would miss the chosen book.

import "../../../../js/site.js";

document.querySelector("[name=start]:checked").focus({ preventScroll: true });
