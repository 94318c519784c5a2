// Copying, where a frame or a plain-http address may forbid it.

import { act, lastInput } from "./act.js";
import { byId, element } from "./dom.js";
import { noticeIn, screenId } from "./draw.js";
import { say, session } from "./page.js";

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
 * Copies the text, and calls `onCopied` only when that has worked. If nothing else does, the text stays on the screen,
 * selected, until the user copies it.
 * @param {{text: string, html?: string}} content
 * @param {import("./act.js").Action} onCopied
 */
export async function copy({ text, html }, onCopied = () => session.tell("copied")) {
  const { control } = lastInput;
  document.getElementById("copy-box")?.remove();
  if (copyByCommand(text, html)) return onCopied(session);
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    act(() => session.tell("copyYourself"), control);
    const box = element("textarea", { id: "copy-box", value: text, readOnly: true, rows: 5 });
    box.oncopy = () => box.selectionEnd - box.selectionStart === box.value.length && act(onCopied, control);
    box.setAttribute("aria-label", say("copyYourself"));
    noticeIn(byId(screenId()))?.after(box);
    return box.select();
  }
  act(onCopied, control);
}

/**
 * Opens the device's share menu. A cancelled share calls nothing, and one that is not allowed copies instead.
 * @param {{text: string}} content
 * @param {import("./act.js").Action} onShared
 * @param {import("./act.js").Action} onCopied
 */
export async function share({ text }, onShared, onCopied) {
  const { control } = lastInput;
  try {
    await navigator.share({ text });
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    return isCancelled || act(() => copy({ text }, onCopied), control);
  }
  act(onShared, control);
}
