// Runs the tab's current game, and stores its moves, the history of its words and its result.

import { savedFrom } from "../kept/games.js";
import { EXERCISES } from "../rules/exercises.js";
import { hasAnswer, resultOf } from "../rules/result.js";
import { isPastReview } from "./offers.js";

/** @typedef {import("../rules/game.js").Game} Game */

export class Playing {
  /**
   * @param {import("../kept/kept.js").Kept} kept
   * @param {import("../rules/game.js").Surroundings} surroundings
   */
  constructor(kept, surroundings) {
    this.kept = kept;
    this.surroundings = surroundings;
    /** @type {Game | undefined} */
    this.game = undefined;
    /** @type {string | null} The saved game as this tab last saw it, to notice another tab's moves. */
    this.stamp = null;
    /** @type {number | undefined} */
    this.latestTime = undefined;
  }

  /** Whether another tab has changed the game, or the game is an unfinished Review from an earlier week. */
  get isBehind() {
    const { game, kept } = this;
    if (!game) return false;
    return (
      kept.games.stamp(game.plan.id) !== this.stamp ||
      (!game.isOver && isPastReview({ plan: game.plan, time: kept.now() }, kept.now()))
    );
  }

  /** @param {import("../rules/game.js").Plan} plan */
  start(plan) {
    this.save(this.replay({ ...plan, pupil: this.kept.name, startedAt: this.kept.now() }, []));
  }

  /**
   * Loads a saved game, and applies any phrases corrected in the bank since. Returns undefined if the game is missing,
   * damaged or an earlier week's Review.
   * @param {number} id
   */
  load(id) {
    const { games, bank, now } = this.kept;
    const saved = games.get(id);
    if (!saved || isPastReview(saved, now())) return undefined;
    const { settings, puzzles } = saved.plan;
    const plan = { ...saved.plan, puzzles: bank.corrected(puzzles, settings.reverse) };
    try {
      const game = this.replay(plan, saved.moves);
      const { openIndex: index = -1, isOver } = game;
      const isCorrected = !!puzzles[index] && puzzles[index].phrase !== plan.puzzles[index].phrase && !isOver;
      if (isCorrected) game.takeCorrection();
      game.tally();
      Object.assign(this, { game, stamp: games.stamp(id) });
      return { isCorrected };
    } catch {
      games.noteDamage(id);
      return undefined;
    }
  }

  /**
   * Makes a move and saves its effects. Returns false if the game does not allow that input now.
   * @param {string} input
   * @param {string} [entry]
   * @param {number} [endedAt] The time to give the result, if this move ends the game.
   */
  move(input, entry, endedAt) {
    const { game, kept } = this;
    const wasFirstTry = game?.isFirstTry;
    if (!game?.make(/** @type {"quit"} */ (input), entry)) return false;
    const { reverse, teams } = game.plan.settings;
    // Whoever goes on with a game is the pupil at work, even if another tab has switched to someone else.
    if (game.plan.pupil && game.plan.pupil !== kept.name && !teams.length) kept.name = game.plan.pupil;
    if (game.lesson) kept.words.note(game.lesson, reverse, kept.now());
    if (wasFirstTry && game.isOver && !teams.length) this.writeResult(game, endedAt ?? kept.now());
    this.save(game);
    return true;
  }

  /** Takes back the last move, and returns that move. */
  takeBack() {
    const { game } = this;
    const move = game?.moves[game.lastMove];
    if (game && move) this.save(this.replay(game.plan, game.moves.slice(0, game.lastMove)));
    return move;
  }

  /**
   * Abandons a game. If it has an answer it counts as a try, dated when it was last played. Otherwise it is deleted.
   * @param {number} id
   */
  giveUp(id) {
    if (!this.load(id)) return;
    const playedAt = Math.min(this.kept.games.get(id)?.time ?? Infinity, this.kept.now());
    if (this.game && hasAnswer(this.game.tally())) this.move("quit", undefined, playedAt);
    else this.kept.games.remove(id);
  }

  /** Ends each Review that was left unfinished in an earlier week, with the result that it had then. */
  endPastReviews() {
    const { games, now } = this.kept;
    for (const saved of games.all().filter((one) => !one.isOver && isPastReview(one, now()))) {
      try {
        const game = this.replay(saved.plan, saved.moves);
        game.make("quit");
        this.writeResult(game, saved.time);
        games.save(savedFrom(game, saved.time));
      } catch {
        games.noteDamage(saved.plan.id);
      }
    }
  }

  /**
   * @private
   * @param {import("../rules/game.js").Plan} plan
   * @param {object[]} moves
   */
  replay(plan, moves) {
    return EXERCISES[plan.settings.exercise].replay(plan, moves, this.surroundings);
  }

  /**
   * @private
   * @param {Game} game
   * @param {number} time
   */
  writeResult(game, time) {
    const { results, bank } = this.kept;
    if (!hasAnswer(game.tally())) return;
    const result = resultOf(
      game,
      { title: bank.data.title, name: game.plan.pupil || this.kept.name, time },
      results.all(),
    );
    results.add({ ...result, set: result.set ?? 0 });
  }

  /**
   * @private
   * @param {Game} game
   */
  save(game) {
    const { games, now } = this.kept;
    // The game being played must sort as the latest, even if the clock has been set back.
    this.latestTime = Math.max(now(), (this.latestTime ?? games.all()[0]?.time ?? 0) + 1);
    this.game = game;
    games.save(savedFrom(game, this.latestTime));
    this.stamp = games.stamp(game.plan.id);
  }
}
