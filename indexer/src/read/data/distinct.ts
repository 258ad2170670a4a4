/** Numbers values in the order in which they are first seen. */
export class Distinct<Value> {
  readonly values: Value[] = [];
  readonly #positions = new Map<string, number>();

  positionOf(value: Value, key: string = JSON.stringify(value)): number {
    let position = this.#positions.get(key);
    if (position === undefined) this.#positions.set(key, (position = this.values.push(value) - 1));
    return position;
  }
}
