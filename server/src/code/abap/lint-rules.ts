import type { IConfig } from "@abaplint/core";
import { abaplint } from "./abaplint.ts";
import type { Source } from "./source.ts";

/** Rule keys, each with the options that differ from abaplint's defaults. */
type Rules = Record<string, object>;

const named = (keys: string): Rules =>
  Object.fromEntries(
    keys
      .trim()
      .split(/\s+/)
      .map((key) => [key, {}]),
  );

const ERRORS = named(
  "parser_error parser_702_chaining inline_data_old_versions begin_end_names method_implemented_twice when_others_last",
);

/** Likely faults. */
const WARNINGS: Rules = {
  ...named(`
    unreachable_code identical_conditions try_without_catch db_operation_in_loop dangerous_statement
    call_transaction_authority_check rfc_error_handling sy_modification parser_missing_space empty_structure
    invalid_table_index obsolete_statement`),
  // An empty result is no failure, and without the declarations MODIFY itab looks like SQL.
  check_subrc: { selectTable: false, modifyDatabase: false },
};

/** Clean ABAP's advice. It has no naming prefixes, no fixed keyword case and no declarations up front. */
const ADVICE: Rules = {
  ...named(`
    line_length nesting max_one_statement exporting functional_writing omit_receiving prefer_is_not prefer_xsdbool
    prefer_raise_exception_new prefer_returning_to_exporting use_new use_line_exists use_bool_expression if_in_if
    no_chained_assignment static_call_via_instance mix_returning use_class_based_exceptions commented_code
    empty_statement sql_escape_host_variables unnecessary_return`),
  method_length: { errorWhenEmpty: false },
  avoid_use: { testSeams: false, statics: false },
};

export function rulesFor({ scope }: Source, isCloud: boolean): IConfig["rules"] {
  const defaults = abaplint.Config.getDefault().get().rules;
  const bySeverity: [string, Rules][] = [
    ["Info", ADVICE],
    ["Warning", WARNINGS],
    ["Error", ERRORS],
    ["Error", scope === "fragment" ? {} : named("check_syntax unknown_types implement_methods")],
    ["Warning", scope === "whole" ? named("unused_variables uncaught_exception") : {}],
    ["Error", isCloud ? named("sql_escape_host_variables") : {}],
  ];
  return Object.fromEntries(
    bySeverity.flatMap(([severity, rules]) =>
      Object.entries(rules).map(([key, options]) => [key, { ...defaults[key], ...options, severity }]),
    ),
  );
}
