// The table's script. Each part wires itself up; the game also works with none of them.
import "./copying.js";
import "./hand.js";
import "./keys.js";
import "./mirror.js";
import "./sheets.js";
import { $ } from "./dom.js";

// A notice has been shown, so a reload must not bring it back.
if (location.search) history.replaceState(null, "", $("#table").action);
