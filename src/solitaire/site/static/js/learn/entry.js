// The Learn page.

import "../common/every-page.js";
