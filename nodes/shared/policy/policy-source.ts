// Gets a guard its policy, from wherever the form says. It is compiled once and then remembered.
import { LRUCache } from 'lru-cache';
import type { IExecuteFunctions, ISupplyDataFunctions } from 'n8n-workflow';
import type { Policy } from '../../../lib/checks/policy/policy';
import { Mistake } from '../../../lib/checks/policy/policy-error';
import { POLICY_COLUMNS } from '../../../lib/checks/policy/sheet/columns';
import { policyOfRows } from '../../../lib/checks/policy/sheet/from-rows';
import { pathText } from '../../../lib/checks/policy/typed/field-names';
import {
	factNamesOf,
	FIELD_KEYS,
	type PolicyParameters,
	settingsOf,
} from '../../../lib/checks/policy/typed/form-values';
import {
	type FormPolicy,
	type PolicyGuard,
	policyOfForm,
} from '../../../lib/checks/policy/typed/from-form';
import { type FieldPath, withValueAt } from '../../../lib/core/values/field-path';
import { TableError } from '../../../lib/sources/tables/table-error';
import { parameterReader } from '../engine/parameters';
import { type Loaded, tableLoader, type TableReading } from '../table-source/load';

export type PolicyContext = IExecuteFunctions | ISupplyDataFunctions;
export type LoadedPolicy = FormPolicy & Pick<Loaded<unknown>, 'warning'>;
type Source = (itemIndex: number) => LoadedPolicy | Promise<LoadedPolicy>;

const MAX_REMEMBERED = 100;

function remembering<Value extends object>(): (key: unknown, make: () => Value) => Value {
	const values = new LRUCache<string, Value, () => Value>({
		max: MAX_REMEMBERED,
		memoMethod: (_key, _stale, { context: make }) => make(),
	});
	return (key, make) => values.memo(JSON.stringify(key), { context: make });
}

const rememberForm = remembering<FormPolicy>();
const rememberReading = remembering<TableReading<Policy>>();

/** A Mistake is in the form. A TableError is a policy from outside that cannot be used. */
export function policySource(
	context: PolicyContext,
	parameters: PolicyParameters,
	guard: PolicyGuard,
): Source {
	const { source = 'form', actions, rules, policyJson, argsField } = parameters;
	const [options, factNames] = [settingsOf(parameters), factNamesOf(parameters)];
	if (source !== 'form' && source !== 'json') {
		const load = tableLoader(
			context,
			rememberReading([options, factNames], () => ({
				columns: POLICY_COLUMNS,
				parse: (grid) => policyOfRows(grid, options, factNames),
			})),
		);
		return async (itemIndex) => {
			const { value, warning } = await load(itemIndex);
			return { policy: value, expressionFacts: [], warning };
		};
	}

	const written = source === 'json' ? { policyJson } : { actions, rules };
	const fixed = {
		source,
		argsField,
		options,
		facts: { fact: factNames.map((name) => ({ name })) },
	};
	const compile = (own: object): FormPolicy => {
		const form = { ...fixed, ...own };
		return rememberForm([guard, form], () => policyOfForm(form, guard));
	};
	const open = openExpressions(written, []).map((path) => ({
		path,
		read: parameterReader(context, pathText('', path).slice(1)),
	}));
	if (open.length === 0) {
		const policy = compile(written);
		return () => policy;
	}

	const rememberValues = remembering<FormPolicy>();
	return (itemIndex) => {
		// Null, or an expression that finds nothing would get the field's default.
		const values = open.map(({ read }) => read(itemIndex) ?? null);
		try {
			return rememberValues(values, () =>
				compile(
					open.reduce(
						(form, { path }, index) => withValueAt(form, path, values[index]) as object,
						written as object,
					),
				),
			);
		} catch (error) {
			// It may be this item that broke the policy, so the others go on.
			throw error instanceof Mistake ? new TableError((_, language) => error.in(language)) : error;
		}
	};
}

/** The expressions that change the policy itself, such as a limit. Those in a field become facts. */
function openExpressions(value: unknown, path: FieldPath): FieldPath[] {
	if (typeof value === 'string')
		return value.startsWith('=') && !FIELD_KEYS.includes(path.at(-1) ?? '') ? [path] : [];
	if (typeof value !== 'object' || value === null) return [];
	return Object.entries(value).flatMap(([key, inner]) => openExpressions(inner, [...path, key]));
}
