import type { IExecuteFunctions, INodeExecutionData } from 'n8n-workflow';
import { SettingsError } from '../../lib/core/errors';
import { readNames } from '../../lib/core/values/read-names';
import { readText } from '../../lib/core/values/read-text';
import { MAX_LISTED_ROWS, ROWS_PER_STEP } from '../../lib/desk/review/limits';
import { isInScopes, type Scopes } from '../../lib/store/scopes';
import type { Store } from '../../lib/store/store';

/** Gives the fields of each item to put out, or one whole item. */
export type Operation = (call: Call) => Promise<object[] | INodeExecutionData>;

/** One run of an operation, for one input item. */
export class Call {
	readonly now = Date.now();

	constructor(
		readonly context: IExecuteFunctions,
		readonly db: Store,
		private readonly itemIndex: number,
	) {}

	value(name: string): unknown {
		return this.context.getNodeParameter(name, this.itemIndex, null) ?? undefined;
	}

	/** Whether the form has anything there, whatever an expression then gives. */
	isSet(name: string): boolean {
		const raw = this.context.getNodeParameter(name, this.itemIndex, '', { rawExpressions: true });
		return typeof raw === 'string' ? raw.trim() !== '' : raw !== null;
	}

	/** An expression that comes out empty is refused: it would widen a change or a list to everything. */
	narrowing(name: string, label: string): string | undefined {
		return this.isSet(name) ? this.required(name, label) : undefined;
	}

	text(name: string): string | undefined {
		return readText(this.value(name));
	}

	required(name: string, label: string): string {
		const text = this.text(name);
		if (text === undefined) throw new SettingsError(`${label} is empty.`);
		return text;
	}

	/** One of a list's values. Anything else from an expression is refused, not taken for the default. */
	choice<Value extends string>(name: string, label: string, values: readonly Value[]): Value {
		const text = this.text(name);
		const chosen = values.find((one) => one === text);
		if (chosen === undefined) throw new SettingsError(`${label} must be ${values.join(' or ')}.`);
		return chosen;
	}

	/** False if it was left out. A form or a sheet gives it as text. */
	flag(name: string, label: string): boolean {
		if (!this.isSet(name)) return false;
		const value = this.value(name);
		const text = typeof value === 'boolean' ? String(value) : this.text(name)?.toLowerCase();
		if (text === 'true' || text === 'false') return text === 'true';
		throw new SettingsError(`${label} must be true or false.`);
	}

	/** Absent for all scopes. */
	workspace(): string[] | undefined {
		if (!this.isSet('workspace')) return undefined;
		const scopes = readNames(this.value('workspace'));
		if (scopes.length === 0) throw new SettingsError('Workspace is empty.');
		return scopes;
	}

	/** The scope that the form names, which must be in the workspace. */
	scope(): string | undefined {
		const scope = this.narrowing('scope', 'Scope');
		if (scope === undefined || isInScopes(this.workspace(), scope)) return scope;
		throw new SettingsError(`The scope "${scope}" is not in this Workspace.`);
	}

	filters(): { scopes?: Scopes; scope?: string; segment?: string; signal?: string } {
		return {
			scopes: this.workspace(),
			scope: this.narrowing('filters.scope', 'Scope'),
			segment: this.narrowing('filters.segment', 'Segment'),
			signal: this.narrowing('filters.signal', 'Signal'),
		};
	}

	/** Reads as many rows as Return All and Limit ask for. `load` is given one more than can be listed. */
	async limited<Row>(load: (limit: number) => Promise<Row[]>): Promise<Row[]> {
		const all = this.flag('returnAll', 'Return All');
		const limit = all ? MAX_LISTED_ROWS + 1 : Number(this.value('limit'));
		if (!Number.isInteger(limit) || limit < 1) {
			throw new SettingsError('Limit must be a whole number from 1.');
		}
		const rows = await load(Math.min(limit, MAX_LISTED_ROWS + 1));
		if (rows.length <= MAX_LISTED_ROWS) return rows;
		throw new SettingsError(`More than ${MAX_LISTED_ROWS} match. Add a filter, or set a limit.`);
	}

	paged<Row>(load: (range: { offset: number; limit: number }) => Promise<Row[]>): Promise<Row[]> {
		return this.limited(async (wanted) => {
			const rows: Row[] = [];
			for (let offset = 0; rows.length === offset && offset < wanted; offset += ROWS_PER_STEP) {
				rows.push(...(await load({ offset, limit: Math.min(ROWS_PER_STEP, wanted - offset) })));
			}
			return rows;
		});
	}
}
