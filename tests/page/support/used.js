// A test device with one example of each main kind of stored data.

import { Device, answer, codeAs, finish, unit, nameResult } from "./device.js";

export const ROWS = unit("Unit 1", "cat dog emu");

/** Counts a tab's games, its results, and the rows of its markbook. */
export const counts = ({ kept }) => [
  kept.games.all().length,
  kept.results.all().length,
  kept.markbook.get().rows.length,
];

/** Returns a device with a result that is also in the markbook, a hard word, a written word and an unfinished game. */
export function used() {
  const device = new Device(ROWS);
  const tab = device.begin("play", "#seed=1");
  finish(tab, "dog");
  nameResult(tab, "Ada");
  tab.kept.markbook.paste([codeAs("Ada", tab.result)]);
  answer(device.begin("write", "#seed=1"));
  return device;
}
