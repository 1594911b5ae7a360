// The reference sheet, whose Print button is of no use without a script.

import { find } from "../ui/dom.js";
import { setUpSite } from "./site.js";

const button = find("#print");
button.addEventListener("click", () => print());
button.hidden = false;
setUpSite();
