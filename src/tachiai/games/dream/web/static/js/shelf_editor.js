// The editor of a file on the shelf.

import "../../../js/editor/lists.js";
import "./dummy.js";
