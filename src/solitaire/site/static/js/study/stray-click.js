// The second half of a double click would land on whatever the first has put in that place.

let isJustChanged = false;

addEventListener(
  "click",
  (event) => {
    if (event.detail < 2) isJustChanged = false;
    if (!isJustChanged) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

export function dropSecondClick() {
  isJustChanged = true;
}
