// The shortest programs and the level. Pressing a program draws its route.

import { levelName } from "../journey/paths.js";
import { programView } from "../shared/cards.js";
import { art, button, el, icon } from "../shared/dom.js";
import { spinner } from "../shared/notices.js";
import { joined, sentences, t } from "../shared/words.js";

const isProved = (answer) => answer.lower_bound === answer.cards;

function remarks(answer, searching) {
  const bound = t(searching ? "page.answers.so_far" : "page.answers.unproved", { n: answer.lower_bound });
  return sentences(
    !isProved(answer) && bound,
    answer.bumps && t("page.answers.bumps", { n: answer.bumps }),
    !answer.fits_deck && t("page.answers.over_deck"),
  );
}

function score(answer, searching) {
  const count = answer ? [!isProved(answer) && el("small", {}, "≤"), answer.cards] : searching ? spinner() : "–";
  return el(
    "span",
    { class: "score" },
    el("b", {}, count),
    answer && el("small", {}, t("page.answers.unit", { n: answer.cards })),
  );
}

function answerButton(key, title, answer, { stage, shown, show }, note) {
  const searching = stage === "solving";
  const remark = note ?? (answer && remarks(answer, searching));
  const busy = searching && answer && !isProved(answer) && spinner();
  return button(
    { class: "answer", "data-key": key, "aria-pressed": key === shown, onclick: () => show(key) },
    score(answer, searching),
    el(
      "span",
      { class: "about" },
      el("strong", {}, title, busy),
      answer && !note && programView(answer),
      remark && el("small", {}, remark),
    ),
  );
}

function level(grade, messages, stage) {
  if (grade === undefined) return stage && el("p", { class: "grade" }, spinner(), t("page.answers.grading"));
  const nearest = messages && el("em", { title: joined(messages.caveats, "clauses") }, t("page.answers.nearest"));
  return el(
    "p",
    { class: "grade" },
    icon("steps"),
    grade ? levelName("turtles", grade) : t("page.answers.ungraded"),
    nearest,
  );
}

function oneTurtle({ plain, frog, playable, grade, messages }, view) {
  const noHelp = frog && !frog.function && isProved(frog) ? t("page.answers.no_saving") : undefined;
  return [
    answerButton("plain", t("page.answers.plain"), plain, view),
    answerButton("frog", t("page.answers.frog"), frog, view, noHelp),
    playable && answerButton("playable", t("page.answers.playable"), playable, view),
    level(grade, messages, view.stage),
  ];
}

/** A turtle's program without the frog, and with it if that is shorter. */
function seat({ turtle, status, plain, frog, grade, caveats }, view) {
  const name = turtle.toLowerCase();
  const title = (tag) => [art(`turtle-${name}`), t(`turtle.${name}`), tag && el("em", {}, tag)];
  if (status === "unsolvable")
    return answerButton(name, title(), null, { ...view, stage: null }, t("page.answers.not_alone"));
  const seatView = { ...view, stage: view.stage && "solving" };
  return [
    answerButton(name, title(grade && [caveats.length > 0 && "≈ ", t("level.number", { n: grade })]), plain, seatView),
    frog?.function && answerButton(`${name}-frog`, title(t("page.answers.frog")), frog, seatView),
  ];
}

/** One turtle always has a route on show. On a shared board, a second press brings back the routes of all. */
export function answersView({ turtles = [], stage }, shown, show) {
  if (!turtles.length) return [];
  const [first] = turtles;
  if (!first.turtle) return oneTurtle(first, { stage, shown: first[shown] ? shown : "plain", show });
  const view = { stage, shown, show: (key) => show(key === shown ? null : key) };
  return [el("p", { class: "aside" }, t("page.answers.alone")), turtles.map((found) => seat(found, view))];
}

/** The route of the answer that is picked, or else each turtle's without the frog. */
export function routesOf({ turtles = [] }, shown) {
  const routes = (answerOf) =>
    turtles.flatMap((found) => {
      const turtle = found.turtle?.toLowerCase();
      const cells = answerOf(found, turtle)?.route;
      return cells ? [{ turtle, cells }] : [];
    });
  const picked = routes((found, turtle) =>
    turtle ? { [turtle]: found.plain, [`${turtle}-frog`]: found.frog }[shown] : found[shown],
  );
  return picked.length ? picked : routes((found) => found.plain);
}
