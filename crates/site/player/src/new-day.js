// Learns that the site has a later day than this page, which may have been open overnight or come
// from a cache. Every address here is one that no cache has seen, so the host needs no set-up.

import { edition } from "./edition.js";
import { isEmbedded } from "./embed.js";
import { showNotice } from "./notice.js";
import { say } from "./words.js";

const MINUTE = 60_000;
const MINUTES_BETWEEN_LOOKS = 5;

/**
 * The site's latest date, or nothing if it has none or is out of reach. It comes as a script, since
 * a page that is opened from disk or in a sandbox may fetch nothing else.
 * @returns {Promise<string | undefined>}
 */
function fetchLatestDate() {
  const script = document.createElement("script");
  script.src = `${edition.root}today.js?${Date.now()}`;
  return new Promise((resolve) => {
    script.onload = script.onerror = () => {
      script.remove();
      resolve(script.dataset.date);
    };
    document.head.append(script);
  });
}

/** @param {string} date */
function addressOfToday(date) {
  const front = `${edition.root}${isEmbedded ? "embed" : "index"}.html${location.hash}`;
  const address = new URL(edition.kind === "front" ? location.href : front, location.href);
  address.searchParams.set("day", date);
  return address.href;
}

/**
 * Takes a front page to the new day, or offers that day if the reader is busy with the old one.
 * @param {(hasReturned: boolean) => boolean} isBusy Told whether the reader has just come back.
 */
export function watchForNewDay(isBusy) {
  if (edition.kind === "fixed") return;
  let offered = "";
  const look = async (/** @type {boolean} */ hasReturned) => {
    const latest = document.hidden ? undefined : await fetchLatestDate();
    if (!latest || latest <= (edition.date ?? "")) return;
    const today = addressOfToday(latest);
    // If that address gave this old page, as it may during an upload, going there again would loop.
    const isTried = new URLSearchParams(location.search).get("day")?.startsWith(latest);
    if (edition.kind === "front" && !isTried && !isBusy(hasReturned)) {
      location.replace(today);
    } else if (offered !== latest && document.getElementById("notice")) {
      offered = latest;
      const address = isTried ? addressOfToday(`${latest}-${Date.now()}`) : today;
      showNotice({ text: say("new_day"), action: say("play_today"), address });
    }
  };
  addEventListener("pageshow", () => look(true));
  addEventListener("online", () => look(false));
  addEventListener("focus", () => look(false));
  document.addEventListener("visibilitychange", () => look(true));
  setInterval(() => look(false), MINUTES_BETWEEN_LOOKS * MINUTE);
}
