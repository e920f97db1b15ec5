// What all pages share. Every bundle begins with it.

import "./language.js";
import "./zone.js";

const signOut = document.querySelector("form[action$='/logout/']");
if (signOut instanceof HTMLFormElement) {
  import("./signing-out.js").then(({ sendMovesBefore }) => sendMovesBefore(signOut));
}
const { player } = document.documentElement.dataset;
import(player === "device" ? "../offline/page.js" : "../offline/loader.js");
