export { pointAt } from "./highlight.js";
