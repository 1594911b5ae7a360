// The home page, put together.

import { showToday } from "../deals/today.js";
import { setUpSite } from "./site.js";

// The day may have changed, or a game have ended, while the page was out of sight.
document.addEventListener("visibilitychange", () => document.hidden || showToday());
showToday();
setUpSite();
