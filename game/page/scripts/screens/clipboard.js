// Copying and sharing text, with fallbacks for iframes and plain-http pages, where the Clipboard API may be blocked.

import { act, lastInput } from "./act.js";
import { byId, element } from "./dom.js";
import { noticeIn, screenId } from "./draw.js";
import { say, session } from "./page.js";

/**
 * Copies with `execCommand`, and returns whether that worked. Unlike the Clipboard API, this can copy HTML unchanged in
 * every browser.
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
 * Copies the text, and calls `onCopied` only on success. If the browser refuses, the text is shown selected, for the
 * user to copy by hand.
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
 * Opens the device's share menu. If the user cancels, no callback runs. If sharing fails, the text is copied instead.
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
