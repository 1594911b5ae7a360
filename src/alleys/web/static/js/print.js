// The reference sheet's Print button, which is of no use without a script.

import { find } from "./dom.js";

const button = find("#print");
button.addEventListener("click", () => print());
button.hidden = false;
