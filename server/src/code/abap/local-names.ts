import { abaplint } from "./abaplint.ts";
import type { Statement } from "./parse.ts";

const { Expressions, Statements } = abaplint;
const DECLARES_DATA = /^(?:DATA|CLASS-DATA|STATICS|CONSTANTS|PARAMETERS?|SELECT-OPTIONS|RANGES) /;
const PARAMETERS = [Expressions.MethodParamName, Expressions.FormParamName, Expressions.InlineData];

type Namespace = "class" | "type" | "data";

/** The names that the code itself has declared up to a statement. They hide SAP's objects of the same name. */
export class LocalNames {
  readonly #global = new Set<string>();
  #procedure?: Set<string>;
  #openStructures = 0;

  constructor(statements: Statement[]) {
    for (const { shape, tokens } of statements) {
      if (/^(?:CLASS|INTERFACE) _/.test(shape) && !/ LOAD$|DEFERRED PUBLIC/.test(shape)) {
        this.#add("class", tokens[1]!.getStr());
      }
    }
  }

  has(namespace: Namespace, name: string): boolean {
    const key = `${namespace} ${name}`;
    return this.#global.has(key) || (this.#procedure?.has(key) ?? false);
  }

  /** Call after the statement's own usages are read: in `TYPES mara TYPE mara` the second is SAP's. */
  declare({ node, shape, tokens }: Statement): void {
    if (/^(?:METHOD|FORM|FUNCTION) /.test(shape)) this.#procedure = new Set();
    if (/^END(?:METHOD|FORM|FUNCTION)$/.test(shape)) this.#procedure = undefined;
    for (const parameter of node.findAllExpressionsMulti(PARAMETERS)) {
      const name = parameter.findFirstExpression(Expressions.TargetField) ?? parameter;
      this.#add("data", name.getFirstToken().getStr().replace("!", ""));
    }
    const namespace = shape.startsWith("TYPES ") ? "type" : DECLARES_DATA.test(shape) ? "data" : undefined;
    if (!namespace || node.get() instanceof Statements.Move || shape.includes(" COMMON PART")) return;
    if (/^\S+ END OF /.test(shape)) {
      this.#openStructures = Math.max(0, this.#openStructures - 1);
      return;
    }
    // The components of a structure are not names in their own right.
    const name = tokens[shape.split(" ", 6).findIndex((word) => word.startsWith("_"))];
    if (name && this.#openStructures === 0) this.#add(namespace, name.getStr());
    if (/^\S+ BEGIN OF /.test(shape)) this.#openStructures++;
  }

  #add(namespace: Namespace, name: string): void {
    (this.#procedure ?? this.#global).add(`${namespace} ${name.toUpperCase()}`);
  }
}
