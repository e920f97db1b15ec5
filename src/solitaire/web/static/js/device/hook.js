// On every page of a server: loads the rest of this folder only once there is a use for it.

const load = () => import("./beside.js");
const prepare = () => load().then((device) => device.prepareUnasked(), console.warn);
const panel = document.getElementById("device");

try {
  if (localStorage.getItem("solitaire.device")) load().catch(console.warn);
} catch {
  // With storage blocked, nothing was ever installed.
}
if (matchMedia("(display-mode: standalone)").matches) prepare();
addEventListener("appinstalled", prepare);
addEventListener("reply", (event) => {
  const { result, previous } = /** @type {CustomEvent} */ (event).detail.data;
  if ((result ?? previous?.result)?.recorded) prepare();
});
if (panel) {
  new IntersectionObserver((seen) => {
    if (seen.at(-1)?.isIntersecting) load().then((device) => device.showPanel(), console.warn);
  }).observe(panel);
}
