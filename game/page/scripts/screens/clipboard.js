// Copying, where a frame or a plain-http address may forbid it.

import { act, lastInput, tell } from "./act.js";
import { byId, element } from "./dom.js";
import { noticeIn, screenId } from "./draw.js";
import { say } from "./page.js";

/**
 * Says whether it worked. Only the event of the old command takes HTML in every browser, and leaves it as it is.
 * @param {string} text
 * @param {string} [html]
 */
function copyByCommand(text, html) {
  let isSet = false;
  /** @param {ClipboardEvent} event */
  const onCopy = (event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    if (html) event.clipboardData?.setData("text/html", html);
    isSet = true;
  };
  // Safari copies nothing unless something is selected.
  getSelection()?.selectAllChildren(lastInput.control ?? document.body);
  document.addEventListener("copy", onCopy);
  const isCopied = document.execCommand("copy") && isSet;
  document.removeEventListener("copy", onCopy);
  getSelection()?.removeAllRanges();
  return isCopied;
}

/**
 * If nothing else works, the text stays on the screen, selected.
 * @param {string} text
 * @param {import("../rules/language.js").Notice} done
 * @param {string} [html]
 */
export async function copyAndTell(text, done = { name: "copied" }, html = undefined) {
  const { control } = lastInput;
  document.getElementById("copy-box")?.remove();
  if (copyByCommand(text, html)) return tell(done.name, done.gaps);
  try {
    await navigator.clipboard.writeText(text);
    act(() => tell(done.name, done.gaps), control);
  } catch {
    act(() => tell("copyYourself"), control);
    const box = element("textarea", { id: "copy-box", value: text, readOnly: true, rows: 5 });
    box.setAttribute("aria-label", say("copyYourself"));
    noticeIn(byId(screenId()))?.after(box);
    box.select();
  }
}
