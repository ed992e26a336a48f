// The shortest programs and the level. Pressing a program draws its route.

import { programView } from "../shared/cards.js";
import { art, button, el, icon } from "../shared/dom.js";
import { spinner } from "../shared/notices.js";
import { levelName } from "../shared/picker.js";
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

function seat({ turtle, status, plain, frog, grade, caveats }, view) {
  const name = turtle.toLowerCase();
  const title = [
    art(`turtle-${name}`),
    t(`turtle.${name}`),
    grade && el("em", {}, caveats.length > 0 && "≈ ", t("level.number", { n: grade })),
  ];
  const withFrog =
    frog?.function && t(isProved(frog) ? "page.answers.with_frog" : "page.answers.with_frog_so_far", { n: frog.cards });
  if (status === "unsolvable")
    return answerButton(name, title, null, { ...view, stage: null }, t("page.answers.not_alone"));
  if (withFrog) title.push(el("em", {}, withFrog));
  return answerButton(name, title, plain, { ...view, stage: view.stage && "solving" });
}

export function answersView({ turtles = [], stage }, shown, show) {
  const view = { stage, shown, show };
  if (!turtles.length) return [];
  if (!turtles[0].turtle) return oneTurtle(turtles[0], view);
  return [el("p", { class: "aside" }, t("page.answers.alone")), turtles.map((found) => seat(found, view))];
}

/** On a shared board every turtle's route is drawn, until one is picked. */
export function routesOf({ turtles = [] }, shown) {
  const routes = turtles.map(({ turtle, ...found }) => ({
    turtle: turtle?.toLowerCase(),
    cells: found[turtle ? "plain" : shown]?.route,
  }));
  const picked = routes.filter(({ turtle }) => turtle === shown);
  return (picked.length ? picked : routes).filter(({ cells }) => cells);
}
