// The dialog that gives a board out as an ID, text or a picture.

import { find } from "../shared/dom.js";
import { copyField, saveFile } from "../shared/files.js";
import { Latest, ask } from "../shared/server.js";
import { explain } from "../shared/words.js";

const drawing = new Latest();
let board;

const tell = (text) => (find("share-status").textContent = text);
const fileName = (ending) => `${board.name?.replace(/[\\/:*?"<>|]/g, " ").trim() || board.id}.${ending}`;

export function share(record) {
  board = record;
  find("share-id").value = board.id;
  find("share-text").value = board.text.trimEnd();
  find("share-text").rows = board.text.split("\n").length - 1;
  tell("");
  find("share-dialog").showModal();
}

const copy = (field) => copyField(field).then(tell);

function savePicture(format) {
  const save = async (signal) => {
    const { base64 } = await ask("turtles/draw", { board: board.text, format }, { signal });
    saveFile(
      fileName(format),
      Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
    );
  };
  drawing.run(save, (error) => tell(explain(error)));
}

find("copy-id").addEventListener("click", () => copy(find("share-id")));
find("copy-text").addEventListener("click", () => copy(find("share-text")));
find("save-text").addEventListener("click", () => saveFile(fileName("txt"), board.text));
find("save-png").addEventListener("click", () => savePicture("png"));
find("save-svg").addEventListener("click", () => savePicture("svg"));
