/** @import { Kind } from "../common/kinds.js" */
/** @import { Daily, DealRequest } from "../common/types.js" */
import { address } from "../common/api.js";
import { setUpChooser } from "../common/chooser.js";
import { houseRules, underRules } from "../common/deal-choices.js";
import { deal, goTo } from "../common/dealing.js";
import { byId, element, embedded, onClick, showMessage } from "../common/dom.js";
import { levelName, movesInWords, rulesInWords } from "../common/kinds.js";
import { t } from "../common/say.js";
import { isNewHere, remember, remembered, settings, watchSettings } from "../common/settings.js";
import { dotted } from "../common/words.js";
import { setUpDaily } from "./daily.js";
import { describeLead, leadWithContinue, leadWithPlay, showHand } from "./lead.js";

/** @typedef {{id: string, level: string, daily: boolean, moves: number, score: number | null}} Game */

/**
 * @type {{
 *   unfinished: Game[], current: string | null,
 *   daily: Daily | null, linked: Kind | null, invitation: DealRequest | null,
 *   bad_link: string | null, challenges: {challenge: string, level: string, results: number}[],
 * }}
 */
const page = embedded("page");
const { invitation, linked } = page;
// A link that names a deal or a level comes before the game under way.
const resumed = invitation || linked ? null : page.unfinished.find(({ id }) => id === page.current);

// The guided game is offered to a newcomer until they take it, or deal any other.
const endOffer = () => remember("guideOffered", true);
const isNewcomer =
  isNewHere() && !page.unfinished.length && document.documentElement.dataset.player !== "account";
byId("guide-offer").hidden = !isNewcomer || Boolean(invitation || linked);
onClick("guide-offer", endOffer);

/** @type {(request: DealRequest, errorBox?: string) => Promise<boolean>} */
async function play(request, errorBox = "deal-error") {
  const { view, error } = await deal(request);
  if (view) {
    endOffer();
    goTo(view);
  }
  showMessage(errorBox, error ?? "");
  return Boolean(view);
}

/** @type {(title: string, detail: string, action: string, path: string) => void} */
function addBanner(title, detail, action, path) {
  const text = element("p");
  text.append(element("strong", "", title), element("span", "", detail));
  const link = Object.assign(element("a", "button", action), { href: address(path) });
  byId("banners").appendChild(element("div", "banner")).append(text, link);
}

/** @type {(game: Game) => [title: string, detail: string]} */
function gameInWords({ level, daily, moves, score }) {
  const figures = [levelName(level), movesInWords(moves)];
  if (score !== null && moves && !settings.hideScore) figures.push(t("Score {score}", { score }));
  return [daily ? t("Daily deal under way") : t("Game under way"), dotted(...figures)];
}

/** @type {(kind: Kind, grade: string) => void} */
function describePlay({ level, rules }, grade) {
  const inFull = level === "custom" && rules ? rulesInWords(rules) : "";
  if (invitation) {
    const title = invitation.deal
      ? t("Someone has shared a deal with you.")
      : t("Play that deal again.");
    describeLead(title, inFull || levelName(level));
  } else if (!resumed) describeLead(dotted(levelName(level), grade), inFull);
}

/**
 * People paste whole links, and write numbers as `#11,982`.
 * @param {string} text
 */
function playChosen(text) {
  const link = new URLSearchParams(text.split("?")[1] ?? "");
  if (link.get("level") === "custom") return location.assign(address(`/?${link}`));
  const level = link.get("level") ?? chosenLevel.value;
  const cards = link.get("deal") ?? (/^#?[\d, ]+$/.test(text) ? text.replace(/\D/g, "") : text);
  play({ ...underRules({ level, rules: houseRules() }), deal: cards }, "chosen-error");
}

byId("chooser").classList.toggle("invited", Boolean(invitation));
const chooser = setUpChooser(
  (request) =>
    play(invitation ? { ...invitation, level: request.level, rules: request.rules } : request),
  describePlay,
);
if (linked) chooser.show(linked);
const { level } = chooser.marked();

showHand();
if (page.bad_link)
  showMessage("deal-error", t("This link cannot be played: {reason}.", { reason: page.bad_link }));
if (invitation) {
  leadWithPlay(invitation.deal ? t("Play it") : t("Restart"), () => {
    const { level, rules } = chooser.marked();
    play({ ...invitation, ...underRules({ level, rules: rules ?? houseRules() }) });
  });
  byId("practice").hidden = false;
  document.getElementById("ranking")?.remove();
} else if (resumed) {
  describeLead(...gameInWords(resumed));
  leadWithContinue(resumed.id);
} else leadWithPlay(t("Play"), chooser.playMarked);
for (const game of page.unfinished) {
  if (game !== resumed) addBanner(...gameInWords(game), t("Continue"), `/games/${game.id}`);
}
for (const { challenge, level, results } of page.challenges) {
  const news = t({ one: "{count} new result", other: "{count} new results" }, { count: results });
  const detail = `${levelName(level)} · ${news}`;
  addBanner(t("Challenge taken up"), detail, t("Compare"), `/c/${challenge}`);
}

if (page.daily) setUpDaily(page.daily, linked?.level ?? remembered("dailyLevel", level), play);

const chosenLevel = byId("chosen-level", HTMLSelectElement);
chosenLevel.value = level === "custom" && !houseRules() ? "easy" : level;
watchSettings(() => {
  chosenLevel.options[chosenLevel.length - 1].disabled = !houseRules();
});
byId("chosen").addEventListener("submit", (event) => {
  event.preventDefault();
  playChosen(byId("chosen-deal", HTMLInputElement).value.trim());
});
