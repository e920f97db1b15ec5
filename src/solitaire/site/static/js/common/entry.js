// The common bundle: it holds the `main.js` of every page that has one, and runs this page's.

import "./every-page.js";

const { page } = document.documentElement.dataset;
if (page) import(`../${page}/main.js`);
