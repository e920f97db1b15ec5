// All that is left of a retired export: a way for players to take their games with them.

import { address } from "../common/api.js";
import { onClick } from "../common/dom.js";
import { downloadGames } from "./carrying.js";
import { Store } from "./store.js";

const store = new Store(new URL(address("/"), location.href).pathname);
onClick("retired-download", () => downloadGames(store));
