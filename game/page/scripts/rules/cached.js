/**
 * Memoises a function of one argument.
 * @template Key, Value
 * @param {(key: Key) => Value} work
 */
export function cached(work) {
  /** @type {Map<Key, Value>} */
  const known = new Map();
  return (/** @type {Key} */ key) => {
    if (!known.has(key)) known.set(key, work(key));
    return /** @type {Value} */ (known.get(key));
  };
}
