// Copying, where a frame or a plain-http address may forbid it.

import { act, tell } from "../act.js";
import { element } from "./dom.js";

/**
 * Says whether it worked. If not, the text stays on the screen, selected.
 * @param {string} text
 */
async function copy(text) {
  document.querySelector(".copy")?.remove();
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = element("textarea", { className: "copy", value: text, readOnly: true, rows: 5 });
    const notice = document.querySelector("section:not([hidden]) .notice");
    box.setAttribute("aria-labelledby", notice?.id ?? "");
    notice?.after(box);
    box.select();
    const isCopied = document.execCommand("copy");
    if (isCopied) box.remove();
    return isCopied;
  }
}

/** @param {string} text */
export const copyAndTell = (text) =>
  copy(text).then((isCopied) => act(() => tell(isCopied ? "copied" : "copyYourself")));
