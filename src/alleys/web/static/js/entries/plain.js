// A page that is only to be read.

import { setUpSite } from "./site.js";

setUpSite();
