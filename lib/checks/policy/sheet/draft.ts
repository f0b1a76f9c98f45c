// Gathers rows into a policy's JSON, and remembers which row each part came from.
import { fold } from '../../../core/text/fold';
import type { NumberFormat } from '../../../core/values/amount';
import { currencyCodeOf } from '../../../core/values/currency';
import { readPath } from '../../../core/values/field-path';
import { ByName } from '../operators/identity';
import { Mistake, type Place, PolicyError } from '../policy-error';
import type { ActionJson, ConditionJson, PolicyJson, RuleJson } from '../schema';
import { show } from '../show';
import { type Naming, qualifyField, type Role } from '../typed/field-names';
import { typedLookupArgs } from '../typed/lookup-args';
import { currencyOfLimit, typedLimit, typedList, typedValue } from '../typed/typed-values';
import type { PolicyColumn } from './columns';
import { brokenAt, type PolicyRow, type RowCells } from './row-cells';
import { meansEveryAction, readBudgetSpan, readEffect, readOperator, readThen } from './words';

type DraftAction = Partial<Omit<ActionJson, 'amount'> & NonNullable<ActionJson['amount']>>;

export class PolicyDraft {
	private readonly actions = new ByName<DraftAction>();
	private readonly rules: RuleJson[] = [];
	private readonly rulesByKey = new Map<string, RuleJson>();
	private readonly rows = new WeakMap<object, PolicyRow>();
	private json?: PolicyJson;

	constructor(
		private readonly naming: Naming,
		private readonly numberFormat?: NumberFormat,
		private readonly usualCurrency?: string,
	) {}

	add(cells: RowCells): void {
		if (cells.has('effect')) this.declare(cells);
		if (cells.has('limit')) this.addLimit(cells);
		if (cells.has('budgetPer', 'budgetCount', 'budgetSum')) this.addBudget(cells);
		if (cells.has('effect', 'limit', 'budgetSum')) this.addCurrency(cells);
		if (cells.has('lookupTool')) this.addLookup(cells);
		if (cells.has('against')) this.addVerification(cells);
		else if (cells.has('rule', 'then', 'field', 'is')) this.addCondition(cells);
	}

	finish(): PolicyJson {
		if (this.actions.size === 0)
			throw new PolicyError([], new Mistake((say) => say.noActionInSheet));
		const actions = [...this.actions.values()].map((draft) => {
			const { field, limit, currency = this.usualCurrency, segments, ...action } = draft;
			const row = this.rows.get(draft) as PolicyRow;
			if (!action.effect) throw brokenAt(row, (say) => say.noEffect(action.name ?? ''));
			const isLimited = limit !== undefined || segments !== undefined;
			if (isLimited && !field) throw brokenAt(row, (say) => say.limitWithoutField);
			// A cell that was cleared by accident must not mean "any amount".
			if (field && !isLimited && !action.budgets?.some(({ sum }) => sum !== undefined)) {
				throw brokenAt(row, (say) => say.fieldWithoutLimit);
			}
			return this.from(row, {
				...action,
				amount: field ? { field, limit, currency, segments } : undefined,
			} as ActionJson);
		});
		return (this.json = { actions, rules: this.rules });
	}

	/** The row of the innermost part on the way to `place`. */
	rowAt(place: Place): PolicyRow | undefined {
		const parts = place.map((_, depth) =>
			readPath(this.json, place.slice(0, depth + 1).map(String)),
		);
		return parts.map((part) => this.rows.get(part as object)).findLast(Boolean);
	}

	private from<Part extends object>(row: PolicyRow, part: Part): Part {
		this.rows.set(part, row);
		return part;
	}

	private actionOf(cells: RowCells): DraftAction {
		const name = cells.text('action');
		if (!name) throw new Mistake((say) => say.rowWithoutAction);
		const action = this.actions.get(name) ?? this.from(cells.row, { name });
		this.actions.set(action.name ?? name, action);
		return action;
	}

	/** Merged cells repeat an action's declaration on each of its rows. They may not disagree. */
	private set(action: DraftAction, values: DraftAction): void {
		for (const [key, value] of Object.entries(values)) {
			const known: unknown = action[key as keyof DraftAction];
			if (value === undefined) continue;
			if (known !== undefined && known !== value)
				throw new Mistake((say) => say.rowsDisagree(action.name ?? '', show(known), show(value)));
			Object.assign(action, { [key]: value });
		}
	}

	private declare(cells: RowCells): void {
		const effect = cells.read('effect', readEffect);
		const reversible = cells.isTicked('reversible') ?? false;
		this.set(this.actionOf(cells), {
			effect,
			reversible: effect === 'read' ? undefined : reversible,
			sensitive: cells.isTicked('sensitive'),
			needsCoverage: cells.isTicked('needsCoverage'),
			field: cells.has('amountField') ? this.field(cells, 'amountField', 'argument') : undefined,
		});
	}

	private addLimit(cells: RowCells): void {
		const [action, segment] = [this.actionOf(cells), cells.text('segment')];
		const limit = this.limit(cells, 'limit') ?? 0;
		if (cells.has('amountField'))
			this.set(action, { field: this.field(cells, 'amountField', 'argument') });
		if (segment) (action.segments ??= []).push(this.from(cells.row, { segment, limit }));
		else this.set(action, { limit });
	}

	/** From its own column, and from a limit written as "R$ 200". */
	private addCurrency(cells: RowCells): void {
		const mark = cells.text('currency');
		const named = (['limit', 'budgetSum'] as const).map((one) => currencyOfLimit(cells.text(one)));
		for (const currency of [currencyCodeOf(mark) ?? mark, ...named])
			if (currency) this.set(this.actionOf(cells), { currency });
	}

	private addBudget(cells: RowCells): void {
		const budget = {
			...cells.read('budgetPer', (text) => readBudgetSpan(text, this.naming)),
			count: this.limit(cells, 'budgetCount'),
			sum: this.limit(cells, 'budgetSum'),
			segment: cells.text('segment') || undefined,
		};
		(this.actionOf(cells).budgets ??= []).push(this.from(cells.row, budget));
	}

	private addLookup(cells: RowCells): void {
		const args = cells.read('lookupArgs', (text) => typedLookupArgs(text, this.naming));
		const lookup = { tool: cells.text('lookupTool'), fact: cells.text('lookupFact'), args };
		(this.actionOf(cells).lookups ??= []).push(this.from(cells.row, lookup));
	}

	private addVerification(cells: RowCells): void {
		const match = {
			field: this.field(cells, 'field', 'argument'),
			against: this.field(cells, 'against', 'fact'),
		};
		(this.actionOf(cells).verify ??= []).push(this.from(cells.row, match));
	}

	private addCondition(cells: RowCells): void {
		const rule = this.ruleOf(cells);
		const segment = cells.text('segment');
		if (segment)
			rule.when.push(this.from(cells.row, { field: 'segment', is: 'equals', value: segment }));
		if (cells.has('field', 'is')) {
			const is = cells.read('is', readOperator);
			const condition: ConditionJson = {
				field: this.field(cells, 'field', rule.then === 'allow' ? 'either' : 'argument'),
				is,
				value: cells.read('value', (_, cell) =>
					typedValue(typeof cell === 'number' && !Number.isInteger(cell) ? cell : String(cell), is),
				),
				otherField: cells.has('otherField') ? this.field(cells, 'otherField', 'fact') : undefined,
			};
			rule.when.push(this.from(cells.row, condition));
		} else if (rule.then === 'allow' && !segment) {
			throw new Mistake((say) => say.allowsAll);
		}
	}

	/** Rows with one rule's name are its conditions. The later ones need not repeat action and result. */
	private ruleOf(cells: RowCells): RuleJson {
		const [name, named] = [cells.text('rule'), typedList(cells.text('action'))];
		const last = name ? this.rulesByKey.get(fold(name)) : undefined;
		const actions = named.map((one) => (meansEveryAction(one) ? '*' : one));
		const action = actions.length > 1 ? actions : (actions[0] ?? last?.action);
		if (action === undefined) throw new Mistake((say) => say.ruleWithoutAction);
		const then = last && !cells.has('then') ? last.then : cells.read('then', readThen);

		const key = JSON.stringify([fold(name), action, then]);
		let rule = name ? this.rulesByKey.get(key) : undefined;
		if (!rule)
			this.rules.push(
				(rule = this.from(cells.row, { name: name || undefined, action, then, when: [] })),
			);
		this.rulesByKey.set(key, rule).set(fold(name), rule);
		return rule;
	}

	private field(cells: RowCells, column: PolicyColumn, role: Role): string {
		return cells.read(column, (text) => qualifyField(text, role, this.naming));
	}

	private limit(cells: RowCells, column: PolicyColumn): number | undefined {
		return cells.read(column, (text, cell) =>
			text ? typedLimit(cell, this.numberFormat) : undefined,
		);
	}
}
