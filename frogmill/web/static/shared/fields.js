// What is typed or chosen in a form, kept as a draft. Only fields that the user has changed are kept.

import { draft, dropDraft, keepDraft } from "./store.js";

const isTicked = (field) => ["checkbox", "radio"].includes(field.type);
const keyOf = (field) => field.name || field.id;

/**
 * Fill the form with its defaults, then call `restore()`. A form with several uses names one: `restore("board")`.
 * Call `forget()` once the input is accepted; resetting the form forgets it too. `has(name)` says whether the user
 * has changed a field, and `keep(name)` keeps one that a script changed for them.
 */
export function keepFields(form) {
  let name = `fields.${form.getAttribute("id")}`;
  const changed = () => draft(name, {}, (fields) => Object.values(fields).every(Array.isArray));
  const group = (key) => [...form.elements].filter((field) => keyOf(field) === key && field.type !== "file");
  const forget = () => dropDraft(name);

  function keep(key) {
    const values = group(key).flatMap((field) => (!isTicked(field) || field.checked ? [field.value] : []));
    keepDraft(name, { ...changed(), [key]: values });
  }

  function restore(use) {
    if (use) name = `fields.${form.getAttribute("id")}.${use}`;
    for (const [key, values] of Object.entries(changed())) {
      for (const [index, field] of group(key).entries()) {
        if (isTicked(field)) field.checked = values.includes(field.value);
        else field.value = values[index] ?? "";
      }
    }
  }

  form.addEventListener("input", ({ target }) => keyOf(target) && keep(keyOf(target)));
  form.addEventListener("reset", forget);
  return { restore, forget, keep, has: (key) => Object.hasOwn(changed(), key) };
}
