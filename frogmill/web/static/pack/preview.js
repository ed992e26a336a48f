// Leafing through a finished pack, and saving its files.

import { find } from "../shared/dom.js";
import { t } from "../shared/words.js";

let pack = null;
let page = 1;

export function showPack(printed) {
  [pack, page] = [printed, 1];
  drawPreview();
}

export function drawPreview() {
  find("pack-result").hidden = !pack;
  find("pack-blank").hidden = Boolean(pack);
  if (!pack) return;
  const place = t("page.pack.page", { page, pages: pack.pages });
  Object.assign(find("pack-page"), { src: `${pack.address}/${page}.png`, alt: place });
  find("pack-zoom").href = find("pack-page").src;
  Object.assign(find("pack-slider"), { max: pack.pages, value: page, ariaValueText: place });
  find("pack-place").textContent = place;
  find("pack-back").ariaDisabled = page === 1;
  find("pack-on").ariaDisabled = page === pack.pages;
  for (const link of find("pack-result").querySelectorAll("a[download]")) {
    link.href = `${pack.address}/${link.download}`;
    link.hidden = !pack.files.includes(link.download);
  }
}

function turnTo(wanted) {
  page = Math.min(Math.max(wanted, 1), pack.pages);
  drawPreview();
}

find("pack-back").addEventListener("click", () => turnTo(page - 1));
find("pack-on").addEventListener("click", () => turnTo(page + 1));
find("pack-slider").addEventListener("change", ({ target }) => turnTo(Number(target.value)));
