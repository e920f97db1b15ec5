// The language picker. The choice is a cookie, since the server words the page before any script runs.

const COOKIE = "solitaire_language";
const YEAR = 365 * 24 * 3600;

/** @param {string} code empty to follow the browser */
function remember(code) {
  // A device's pages share the choice with their server's.
  const { root = "/", device } = document.documentElement.dataset;
  const path = device === "installed" ? "/" : new URL(root, location.href).pathname;
  // biome-ignore lint/suspicious/noDocumentCookie: older Safari has no other way
  document.cookie = `${COOKIE}=${code}; path=${path}; max-age=${code ? YEAR : 0}; samesite=lax`;
}

// Safari keeps a script's cookie for a week at most, so every visit renews it.
const chosen = document.cookie.split("; ").find((cookie) => cookie.startsWith(`${COOKIE}=`));
if (chosen) remember(chosen.slice(COOKIE.length + 1));

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement && target.matches(".language-picker select"))) return;
  remember(target.value);
  // A reload keeps the fragment, but would send a form again. No form's answer has a fragment.
  if (location.hash) location.reload();
  else location.replace(location.pathname + location.search);
});

const menu = document.querySelector(".site-language");
document.addEventListener("click", ({ target }) => {
  if (!menu?.contains(/** @type {Node} */ (target))) menu?.removeAttribute("open");
});
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") menu?.removeAttribute("open");
});
