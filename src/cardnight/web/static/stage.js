// The card table: it puts a scene on the felt, and acts out what has happened since the last.

import { showAids } from "./aids.js";
import { showBoard } from "./board.js";
import { showClock } from "./clock.js";
import { fitCoach, showCoach } from "./coach.js";
import { showControls } from "./controls.js";
import { $ } from "./dom.js";
import { showGuide } from "./guide.js";
import { showHand } from "./hand.js";
import { carryCards, flourish } from "./motion.js";
import { showLog } from "./sheets.js";
import { buzz, sound } from "./sounds.js";
import { showMiddle, showSeats } from "./table.js";
import { showWithTerms } from "./terms.js";
import { say } from "./words.js";

/** @import { Scene } from "./scene.js" */

const MOST_NEWS = 8; // after a long absence, only the last events are acted out

const looks = document.body.classList;
/** @type {Scene | undefined} */
let last;

/** @param {Scene} scene @param {boolean} reconnected @param {boolean} watched it was in view */
export function showScene(scene, reconnected, watched) {
  const before = last?.place === scene.place ? last : undefined;
  last = scene;
  const dealt = before?.deal !== scene.deal;
  /** What a list has gained in this deal. @template T @param {T[]} now @param {T[]} [then] */
  const news = (now, then) => (then ? now.slice(dealt ? 0 : then.length).slice(-MOST_NEWS) : []);
  const cues = news(scene.cues, before?.cues);
  const taker = cues.findLast(({ kind }) => kind === "sweep")?.seat;
  const player = scene.trick?.plays.at(-1)?.seat;
  carryCards(() => layTable(scene, dealt, reconnected), { player, taker, dealt });
  showBoard(scene, Boolean(scene.board && before && !before.board && watched));
  showLog(scene);
  for (const cue of cues) flourish(cue, scene);
  announce(scene, cues, news(scene.log, before?.log), before?.moment !== scene.moment);
}

export function leaveStage() {
  looks.remove("own-turn");
  showClock({});
  showCoach({});
  showGuide({});
}

/** @param {Scene} scene @param {boolean} dealt @param {boolean} reconnected */
function layTable(scene, dealt, reconnected) {
  const { hand, own_turn: mine = false, prompt, seat } = scene;
  looks.toggle("chips", Boolean(scene.has_betting));
  looks.toggle("own-turn", mine);
  looks.toggle("watching", seat === null);
  $("role").textContent = seat === null ? say("watching") : "";
  showWithTerms($("prompt"), scene.board ? "" : prompt?.text);
  showWithTerms($("hand-name"), hand.name?.text);
  $("hand").classList.toggle("dimmed", seat !== null && Boolean(scene.seats[seat].dimmed));
  showSeats(scene);
  showMiddle(scene);
  showHand(hand, scene.controls.picking, dealt);
  showGuide(scene);
  showAids(scene);
  showClock(scene);
  showCoach(scene);
  showControls(scene, reconnected);
  fitCoach();
}

/** @param {Scene} scene @param {Parts.Cue[]} cues @param {string[]} lines @param {boolean} moved */
function announce(scene, cues, lines, moved) {
  const heard = cues.findLast(
    (cue) =>
      cue.sound && cue.kind !== "last_card" && (cue.sound !== "win" || cue.seat === scene.seat),
  )?.sound;
  if (heard) sound(heard);
  const called = moved && scene.own_turn;
  if (called) {
    sound("turn", heard ? 0.3 : 0);
    buzz();
  }
  const said = called ? [...lines, scene.prompt?.text] : lines;
  if (said.length) $("announcer").textContent = said.join(" ");
}
