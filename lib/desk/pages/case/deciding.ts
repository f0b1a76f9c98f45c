// The controls of an open case: its exact action or its extracted fields, the box, and the buttons.
import { SAY } from '../../../core/languages';
import { type Content, html, type Html } from '../../../core/text/html';
import { inWords } from '../../../core/text/in-words';
import { canBeApproved, type Case } from '../../../core/types/case';
import { parsePath, readPath } from '../../../core/values/field-path';
import type { Fields } from '../../../core/values/json';
import { formatMoney } from '../../../core/values/written';
import { valueInWords } from '../../../records/cases/account/wording';
import { type ShownArgument, shownArguments } from '../../../records/cases/ending/edits';
import type { Repair } from '../../../records/cases/ending/repair';
import { hidden, nameField, pairs, textarea } from '../elements';
import { type Reader, type Sitting, typedIn } from '../sitting';
import { type Acted, sendsDraft } from './act';
import { type Audience, buttons, neededChoice, onlyFor, typedText, writingBox } from './composer';

const LONG_VALUE = 40;
/** After these guards' stops a customer waits for an answer, whatever else could be decided. */
const ASKING_FOR_WORDS = ['attemptsCounter', 'conversationGate', 'coverageGate'];

function isAmount({ matter }: Case, { label }: ShownArgument): boolean {
	const field = matter.proposal?.amountField;
	return field !== undefined && parsePath(field).join('.') === label;
}

function rowOf(
	one: Case,
	args: Fields | undefined,
	shown: ShownArgument,
	{ language }: Reader,
): [string, string] {
	const value = readPath(args, shown.path);
	// A masked value's text is not its value.
	const isPlain = JSON.stringify(value) === shown.text;
	const text =
		isPlain && typeof value === 'number' && isAmount(one, shown)
			? formatMoney(value, language, one.matter.proposal?.currency)
			: valueInWords(isPlain ? value : shown.text, language);
	return [inWords(shown.path), text];
}

export function argumentRows(one: Case, reader: Reader): [string, string][] {
	const args = one.decision?.args ?? one.matter.proposal?.args;
	return shownArguments(one.matter, args).map((shown) => rowOf(one, args, shown, reader));
}

function input(
	label: string,
	position: number,
	text: string,
	sitting: Sitting,
	isBroken = false,
): Html {
	const name = `arg${position}`;
	const typed = typedIn(sitting, name) ?? text;
	const isLong = /[\r\n]/.test(typed) || typed.length > LONG_VALUE;
	const attributes = html`name="${name}" ${isBroken && html`aria-invalid="true"`}`;
	const control = isLong
		? textarea(attributes, typed)
		: html`<input ${attributes} value="${typed}" />`;
	return html`<label class="${isLong && 'wide'}">${label}${control}</label>`;
}

function exactAction(one: Case, sitting: Sitting): Content {
	const { proposal, fixed } = one.matter;
	if (!proposal) return undefined;
	const { language } = sitting;
	const { casePage: say, cases } = SAY[language];
	const shown = shownArguments(one.matter);
	const isEditable = (argument: ShownArgument): boolean => argument.editable && canBeApproved(one);
	const inputs = shown.map((argument, position) => {
		if (!isEditable(argument)) return undefined;
		if (!isAmount(one, argument))
			return input(inWords(argument.path), position, argument.text, sitting);
		const label = inWords(argument.path) + (proposal.currency ? ` (${proposal.currency})` : '');
		const hasCents = /^\d+\.\d\d?$/.test(argument.text);
		const text = hasCents ? Number(argument.text).toFixed(2) : argument.text;
		return input(label, position, hasCents ? text.replace('.', say.decimalMark) : text, sitting);
	});
	const others = shown.filter((argument) => !isEditable(argument));
	return html`<h2>${inWords(proposal.action)}</h2>
		${shown.some(isEditable) && html`<p class="quiet">${say.editHint}</p>`}
		${pairs(others.map((argument) => rowOf(one, proposal.args, argument, sitting)))}
		${fixed && canBeApproved(one) && html`<p class="quiet">${cases.editUnseen(fixed.node)}</p>`}
		<div class="arguments">${inputs}</div>`;
}

function repairFields({ fields }: Repair, sitting: Sitting): Html {
	const say = SAY[sitting.language].casePage;
	const inputs = fields.map(
		({ path, text, editable, isBroken }, position) =>
			editable && input(inWords(path), position, text, sitting, isBroken),
	);
	return html`<h2>${say.extracted}</h2>
		<p class="quiet">${say.repairHint}</p>
		${pairs(fields.filter(({ editable }) => !editable).map(({ path, text }) => [inWords(path), text]))}
		<div class="arguments">${inputs}</div>`;
}

export function hasReader({ conversationId, brief, verb, matter }: Case): boolean {
	return (
		!!(conversationId ?? brief.asked) ||
		verb === 'write' ||
		(!matter.proposal && verb !== 'authorize')
	);
}

export function deciding(
	one: Case,
	repair: Repair | undefined,
	acted: Acted,
	sitting: Sitting,
): Content {
	const say = SAY[sitting.language].casePage;
	const { matter, conversationId } = one;
	const isDraft = sendsDraft(one) && !repair;
	const approves = canBeApproved(one) && !isDraft;
	// Where there is something to approve, a careless word goes to the team and not to the customer.
	const decidesFirst = !!repair || (approves && !ASKING_FOR_WORDS.includes(one.guard ?? ''));
	const others: Audience[] = conversationId ? ['agent'] : [];
	const writes = repair ? !!conversationId : hasReader(one) || isDraft;
	const offered: [Audience, ...Audience[]] =
		decidesFirst || !writes
			? ['team', ...(writes ? (['customer'] as const) : []), ...others]
			: ['customer', 'team', ...others];

	const typed = typedText(sitting);
	const fresh = { text: isDraft && !sitting.form?.has('to') ? matter.draft : undefined };
	const box = acted.isSpent ? { to: typed.to } : typed.text === undefined ? fresh : typed;
	const deciderTabs = decidesFirst ? undefined : (['team'] as const);
	const keep = html`<label class="check ${onlyFor(['agent'])}"
		><input
			type="checkbox"
			name="keep"
			${sitting.form?.has('keep') && 'checked'}
		/>${say.keep}</label
	>`;
	return [
		repair ? repairFields(repair, sitting) : exactAction(one, sitting),
		writingBox(offered, box, sitting),
		conversationId && keep,
		!matter.proposal?.mandatory && neededChoice(sitting, true),
		nameField(sitting),
		hidden({ warned: acted.warned }),
		buttons([
			acted.warned !== undefined && {
				field: 'confirmed',
				value: 'yes',
				label: say.confirm,
				look: 'primary',
			},
			approves &&
				acted.warned === undefined && {
					field: 'choice',
					value: 'approved',
					label: repair ? say.repair : say.approve,
					look: 'primary',
					tabs: deciderTabs,
				},
			writes && {
				field: 'choice',
				value: isDraft ? 'approved' : 'replied',
				label: matter.proposal && approves ? say.replyOnly : say.sendAndSettle,
				look: !decidesFirst && 'primary',
				tabs: ['customer'],
			},
			!!conversationId && { field: 'do', value: 'write', label: say.send, tabs: ['customer'] },
			!!conversationId &&
				!(matter.proposal && approves) && {
					field: 'choice',
					value: 'replied',
					label: say.giveBack,
					look: !decidesFirst && 'primary',
					tabs: ['agent'],
				},
			{ field: 'choice', value: 'rejected', label: say.reject, look: 'danger', tabs: deciderTabs },
		]),
	];
}
