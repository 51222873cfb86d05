import { edition } from "./edition.js";
import { isEmbedded } from "./embed.js";
import { showNotice } from "./notice.js";
import { stateOf } from "./progress.js";
import { read, write } from "./storage.js";
import { say } from "./words.js";

/** Offers the latest earlier puzzle that was left half done, unless the reader has declined it. */
export function offerUnfinished() {
  const declined = (/** @type {string} */ id) => `declined:${id}`;
  const puzzle = edition.earlier.find(({ id }) => stateOf(id) === "started" && !read(declined(id)));
  if (!puzzle) return;
  const { id, anchor, title, date, day } = puzzle;
  showNotice({
    text: say("unfinished", { level: title, date: day }),
    action: say("continue"),
    address: `${edition.root}days/${date}.html${isEmbedded ? "?embed" : ""}#${anchor}`,
    onDismiss: () => {
      write(declined(id), true);
      offerUnfinished();
    },
  });
}
