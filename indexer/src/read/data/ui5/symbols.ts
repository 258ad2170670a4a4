import type {
  ClassDeclaration,
  ExportDeclaration,
  InterfaceDeclaration,
  Node,
  SourceFile,
  Statement,
} from "typescript";
import type { Ui5Symbol } from "../../../../../shared/src/datasets/ui5-api.ts";
import { commentOf, ts } from "../typescript.ts";
import { readComment } from "./doc-comment.ts";
import { foldAccessors } from "./fold-accessors.ts";
import { listFields, literalFields, nameOf, readMembers, typeText, type DeclaredMember } from "./members.ts";

export type DeclaredSymbol = Omit<Ui5Symbol, "path" | "url" | "members"> & { members: DeclaredMember[] };

/** A module or a namespace. */
interface Scope {
  script: SourceFile;
  statements: readonly Statement[];
  /** The dotted name that its exports hang from. */
  name: string;
  module?: string;
  /** The dotted names of what its module imports. */
  imports: Map<string, string>;
  comment: string;
}

// Made by the generator of the type definitions; they are not part of UI5.
const HELPER_TYPE = /^\$\w+Settings$|\$\w+EventParameters$|^IUI5DefineDependencyNames$/;
const GENERATED_STATIC = /^(?:Creates a new subclass of class|Returns a metadata object for class)/;

export function readSymbols(script: SourceFile): DeclaredSymbol[] {
  return script.statements.filter(ts.isModuleDeclaration).flatMap((declaration) => {
    const statements = bodyOf(declaration);
    const module = ts.isStringLiteral(declaration.name) ? declaration.name.text : undefined;
    const name = dottedName(declaration.name.text);
    if (!/^sap\b/.test(name)) return [];
    return readScope({ script, statements, name, module, imports: importsOf(statements), comment: "" });
  });
}

function readScope(scope: Scope): DeclaredSymbol[] {
  const { script, statements, name, module } = scope;
  const main = mainExport(statements);
  const types = statements.flatMap((statement): DeclaredSymbol[] => {
    if (ts.isExportDeclaration(statement)) return reExports(statement, scope);
    const local = nameOf(statement);
    if (!local || HELPER_TYPE.test(local)) return [];
    const own = local === main ? name : `${name}.${local}`;
    const comment = commentOf(statement, script);
    if (ts.isModuleDeclaration(statement)) {
      return readScope({ ...scope, statements: bodyOf(statement), name: own, comment });
    }
    const shape = shapeOf(statement, own, scope, local === main);
    return shape ? [{ name: own, module, ...readComment(comment, own), ...shape }] : [];
  });
  const typeNames = new Set(statements.filter((it) => !ts.isFunctionDeclaration(it)).map(nameOf));
  const values = statements.filter((it) => ts.isFunctionDeclaration(it) || ts.isVariableStatement(it));
  const loose = readMembers(values, name, script)
    .filter((member) => member.name !== main && (member.kind === "method" || !typeNames.has(member.name)))
    .map(asStatic);
  const owner = types.find((symbol) => symbol.name === name);
  if (owner) owner.members.push(...loose);
  if (owner || loose.length === 0) return types;
  return [{ name, module, kind: "namespace", ...readComment(scope.comment, name), members: loose }, ...types];
}

/** An enum that moved keeps its old name, mostly as deprecated. */
function reExports({ exportClause }: ExportDeclaration, { script, name, module, imports }: Scope): DeclaredSymbol[] {
  const elements = exportClause && ts.isNamedExports(exportClause) ? exportClause.elements : [];
  return elements.map((element) => {
    const own = element.name.text === "default" ? name : `${name}.${element.name.text}`;
    const target = imports.get((element.propertyName ?? element.name).text);
    return {
      name: own,
      module,
      kind: "enum",
      extends: target,
      members: [],
      ...readComment(commentOf(element, script), own),
    };
  });
}

type Shape = Pick<DeclaredSymbol, "kind" | "members"> & Partial<DeclaredSymbol>;

function shapeOf(statement: Statement, name: string, scope: Scope, isMain: boolean): Shape | undefined {
  const { script, statements } = scope;
  if (ts.isClassDeclaration(statement)) {
    const members = classMembers(statement, name, scope);
    return { kind: "class", extends: parentOf(statement, scope), members };
  }
  if (ts.isEnumDeclaration(statement)) {
    return { kind: "enum", members: readMembers(statement.members, name, script).map(asStatic) };
  }
  if (ts.isInterfaceDeclaration(statement)) {
    const members = readMembers(statement.members, name, script);
    // An interface with a constant of its name is how an object of static functions is declared.
    const isObject = statements
      .filter(ts.isVariableStatement)
      .some(({ declarationList }) => nameOf(declarationList.declarations[0]!) === statement.name.text);
    const parent = parentOf(statement, scope);
    if (!isObject) return { kind: "interface", extends: parent, members };
    // A singleton, such as sap.ui.core.Core.
    const written = members.filter(({ comment }) => !GENERATED_STATIC.test(comment));
    if (written.length < members.length) return { kind: "class", extends: parent, members: written };
    const own = members.filter(({ signature }) => !/^\w+: typeof /.test(signature));
    return { kind: "namespace", extends: parent, members: own.map(asStatic) };
  }
  if (ts.isTypeAliasDeclaration(statement)) {
    const signature = `type ${statement.name.text} = ${typeText(statement.type, script)}`;
    if (/\$\w+Event = Event</.test(signature)) return undefined;
    return { kind: "type", signature, members: readMembers(literalFields(statement.type), name, script) };
  }
  if (!isMain || !ts.isFunctionDeclaration(statement)) return undefined;
  const overloads = statements.filter((it) => ts.isFunctionDeclaration(it) && nameOf(it) === nameOf(statement));
  const [{ signature, description }] = readMembers(overloads, name, script) as [DeclaredMember];
  return { kind: "function", signature, description, members: [] };
}

function classMembers(declaration: ClassDeclaration, name: string, { script, statements }: Scope): DeclaredMember[] {
  const local = nameOf(declaration);
  const interfaces = statements.filter(ts.isInterfaceDeclaration);
  const settings = interfaces.find((it) => it.name.text === `$${local}Settings`)?.members ?? [];
  const events = new Map<string, string>();
  for (const { name: helper, members } of interfaces) {
    const [, owner, initial, rest] = /^(\w+)\$(\w)(\w*)EventParameters$/.exec(helper.text) ?? [];
    if (owner === local) events.set(initial!.toLowerCase() + rest, listFields(members, name, script));
  }
  const methods = readMembers(declaration.members, name, script).filter(
    ({ kind, comment, signature }) =>
      !GENERATED_STATIC.test(comment) && !(kind === "constructor" && signature.includes("mSettings?: $")),
  );
  return foldAccessors(methods, readMembers(settings, name, script), events);
}

function parentOf({ heritageClauses }: ClassDeclaration | InterfaceDeclaration, scope: Scope): string | undefined {
  const clause = heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
  const local = clause?.types[0]?.expression.getText(scope.script);
  if (!local) return undefined;
  if (local === mainExport(scope.statements)) return scope.name;
  const isSibling = scope.statements.some((statement) => nameOf(statement) === local);
  return isSibling ? `${scope.name}.${local}` : scope.imports.get(local);
}

function importsOf(statements: readonly Statement[]): Map<string, string> {
  const imports = new Map<string, string>();
  for (const { importClause, moduleSpecifier } of statements.filter(ts.isImportDeclaration)) {
    if (!importClause || !ts.isStringLiteral(moduleSpecifier)) continue;
    const from = dottedName(moduleSpecifier.text);
    const { name, namedBindings } = importClause;
    if (name) imports.set(name.text, from);
    for (const element of namedBindings && ts.isNamedImports(namedBindings) ? namedBindings.elements : []) {
      const exported = (element.propertyName ?? element.name).text;
      imports.set(element.name.text, exported === "default" ? from : `${from}.${exported}`);
    }
  }
  return imports;
}

function mainExport(statements: readonly Statement[]): string | undefined {
  const assigned = statements.find(ts.isExportAssignment)?.expression;
  if (assigned && ts.isIdentifier(assigned)) return assigned.text;
  const isDefault = (node: Node): boolean => node.kind === ts.SyntaxKind.DefaultKeyword;
  const declared = statements.find((it) => ts.canHaveModifiers(it) && it.modifiers?.some(isDefault));
  return declared && nameOf(declared);
}

function bodyOf({ body }: { body?: Node }): readonly Statement[] {
  return body && ts.isModuleBlock(body) ? body.statements : [];
}

function dottedName(module: string): string {
  return module.replace(/\/library$/, "").replaceAll("/", ".");
}

function asStatic(member: DeclaredMember): DeclaredMember {
  return { ...member, static: true };
}
