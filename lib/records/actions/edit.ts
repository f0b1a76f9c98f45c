// A reviewer's edit is judged again: a slip is refused, and what makes the call riskier is confirmed.
import type { Assessment } from '../../checks/policy/assess';
import { allHold } from '../../checks/policy/condition';
import { isPresent } from '../../checks/policy/operators/as-sent';
import { matchedRule, undecidedRule } from '../../checks/policy/rules';
import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import type { Charge, Proposal } from '../../core/types/proposal';
import { readAmount } from '../../core/values/amount';
import { type FieldPath, readPath } from '../../core/values/field-path';
import { canonicalJson } from '../../core/values/json';
import { leavesOf, textOf } from '../../core/values/leaves';
import { countersOf } from './budgets';
import { storedKeyOf } from './idempotency';
import { keyAfterEdit } from './key-recipe';

export interface Edit {
	proposal: Proposal;
	before: Assessment;
	after: Assessment;
	scope: string;
	language: Language;
}

interface AmountEdit {
	label: string;
	from: number | undefined;
	to: number;
}

const USUAL_DECIMALS = 2;

const decimalsOf = (amount: number): number =>
	amount.toFixed(8).replace(/0+$/, '').split('.')[1]?.length ?? 0;

function isEditedAt({ before, after }: Edit, path: FieldPath): boolean {
	return (
		canonicalJson(readPath(before.scene.args, path)) !==
		canonicalJson(readPath(after.scene.args, path))
	);
}

/** The policy's amount. Where it names none, as is usual for what always asks, any argument called one. */
function amountEdits(edit: Edit): AmountEdit[] {
	const { before, after } = edit;
	const field = after.action?.amount?.field;
	if (field) {
		const [from, to] = [before.amount, after.amount];
		return to === undefined || to === from ? [] : [{ label: field.label, from, to }];
	}
	const names = Object.values(SAY).flatMap(({ actions }) => actions.amountNames);
	return [...leavesOf(after.scene.args)].flatMap(({ path, value }) => {
		if (!names.includes(path.at(-1)?.toLowerCase() ?? '') || !isEditedAt(edit, path)) return [];
		const [from, to] = [readPath(before.scene.args, path), value].map((one) => {
			const reading = readAmount(one);
			return reading.kind === 'number' ? reading.value : undefined;
		});
		return to === undefined ? [] : [{ label: path.join('.'), from, to }];
	});
}

/** Taking an entry out of a list blanks nothing. */
function blankedField({ before, after }: Edit): FieldPath | undefined {
	const isGone = (path: FieldPath): boolean =>
		path.some((step, depth) => {
			const parent = readPath(after.scene.args, path.slice(0, depth));
			return Array.isArray(parent) && parent.length > 0 && Number(step) >= parent.length;
		});
	return [...leavesOf(before.scene.args)].find(
		({ path, value }) =>
			isPresent(value) && !isPresent(readPath(after.scene.args, path)) && !isGone(path),
	)?.path;
}

export function slipIn(edit: Edit): string | undefined {
	const say = SAY[edit.language].actions;
	const blanked = blankedField(edit);
	if (blanked) return say.blanked(blanked.join('.'));
	for (const { label, from = 0, to } of amountEdits(edit)) {
		if (to === 0 || (to < 0 && from >= 0)) return say.zeroAmount(label);
		const places = Math.max(USUAL_DECIMALS, decimalsOf(from));
		if (decimalsOf(to) > places) return say.tooManyDecimals(label, places);
	}
	const computed = edit.proposal.keyRecipe?.computedFrom.find((path) => isEditedAt(edit, path));
	return computed && say.keyComputed(computed.join('.'));
}

/** Being over the limit is not among them: a lower amount is just what the person was asked to judge. */
export function warningsOf(edit: Edit): string[] {
	const { before, after, language } = edit;
	const { actions, policy: say } = SAY[language];
	const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 8 });
	const warnings = amountEdits(edit).flatMap(({ label, from, to }) =>
		from !== undefined && to > from
			? [actions.raised(label, numbers.format(from), numbers.format(to))]
			: [],
	);
	if (after.badCurrency && after.action?.amount?.currency) warnings.push(after.badCurrency.reason);
	for (const rule of after.rules.ask) {
		const truth = allHold(rule.when, after.scene);
		if (truth) warnings.push(matchedRule(rule, 'ask', after.scene, say).reason);
		else if (truth === undefined && allHold(rule.when, before.scene) !== undefined)
			warnings.push(undecidedRule(rule, after.scene, say).reason);
	}
	return warnings;
}

function editedKey(edit: Edit): string | undefined {
	const { proposal, before, after, scope } = edit;
	const stored = (key: string): string => storedKeyOf(scope, proposal.action, key);
	// A case from the first release has no recipe, but shows whether one argument was its whole key.
	const wholeKey = (): FieldPath[] =>
		[...leavesOf(before.scene.args)]
			.filter(({ value }) => stored(textOf(value).trim()) === proposal.charge?.once)
			.map(({ path }) => path)
			.slice(0, 1);
	const recipe = proposal.keyRecipe ?? { parts: wholeKey(), computedFrom: [] };
	const key = keyAfterEdit(recipe, after.scene.args, (path) => isEditedAt(edit, path));
	return key && stored(key);
}

/** What the call uses up as edited: its amount, its key, and the budgets of the order that it now names. */
export function chargeAfter(edit: Edit): Charge {
	const { proposal, before, after, scope } = edit;
	const { counters = [], once } = proposal.charge ?? {};
	const left = new Set(countersOf(before.action, { ...before.scene, scope }).map(({ key }) => key));
	return {
		counters: [
			...counters.filter(({ key }) => !left.has(key)),
			...countersOf(after.action, { ...after.scene, scope }),
		],
		amount: after.amount,
		once: once && (editedKey(edit) ?? once),
	};
}
