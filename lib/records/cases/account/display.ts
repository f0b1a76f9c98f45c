import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { inWords } from '../../../core/text/in-words';
import { shorten } from '../../../core/text/shorten';
import { BRIEF_FIELDS, type BriefField, type Case, type NewCase } from '../../../core/types/case';
import { isTestScope } from '../../../core/types/test-scope';
import { parsePath, readPath } from '../../../core/values/field-path';
import { formatMoney } from '../../../core/values/written';
import { maskedArguments } from './masking';
import { accountInWords, reasonInWords } from './wording';

export type ShownCase = Omit<NewCase, 'repeatKey'> &
	Partial<Pick<Case, 'status' | 'decision' | 'result' | 'claimedBy'>>;

export interface ShownField {
	name: BriefField | 'verb';
	label: string;
	text: string;
	recorded: boolean;
}

export function fieldInWords(
	one: ShownCase,
	name: BriefField,
	language: Language,
): string | undefined {
	const text = one.brief[name];
	if (text === undefined || name === 'asked') return text;
	return name === 'why' ? reasonInWords(text, one, language) : accountInWords(text, language);
}

export function taskOf({ verb, matter }: ShownCase, language: Language): string {
	const say = SAY[language].cases;
	return matter.barred ? `${say.verbs[verb]}. ${say.barred[matter.barred]}` : say.tasks[verb];
}

/** The six fields, in the order in which every message gives them. */
export function sixFields(one: ShownCase, language: Language): ShownField[] {
	const say = SAY[language].cases;
	return [
		...BRIEF_FIELDS.map((name) => ({
			name,
			label: say.labels[name],
			text: fieldInWords(one, name, language) ?? say.notRecorded,
			recorded: one.brief[name] !== undefined,
		})),
		{ name: 'verb', label: say.labels.verb, text: taskOf(one, language), recorded: true },
	];
}

/** The amount that was approved, or else the one that is proposed. */
export function amountOf({
	matter,
	decision,
}: Pick<ShownCase, 'matter' | 'decision'>): number | undefined {
	const field = matter.proposal?.amountField;
	const amount = field && readPath(maskedArguments(matter, decision?.args), parsePath(field));
	return typeof amount === 'number' ? amount : undefined;
}

/** What a case is about, such as "Store credit, R$ 900,00". */
export function subjectOf(one: ShownCase, language: Language): string | undefined {
	const { proposal } = one.matter;
	const oneLine = (text: string): string => shorten(text.replace(/[\s\p{Cc}]+/gu, ' ').trim(), 80);
	if (!proposal) return one.brief.asked && oneLine(one.brief.asked);
	const amount = amountOf(one);
	const action = oneLine(inWords(proposal.action));
	return amount === undefined
		? action
		: `${action}, ${formatMoney(amount, language, proposal.currency)}`;
}

/** One line, such as "Authorize: Store credit, R$ 900,00". */
export function titleOf(one: ShownCase, language: Language): string {
	const say = SAY[language];
	const isRepair = one.signal === 'broken_contract' && !one.conversationId;
	const verb = isRepair ? say.casePage.repairTitle : say.cases.verbs[one.verb];
	const title = [verb, subjectOf(one, language)].filter(Boolean).join(': ');
	return isTestScope(one.scope) ? `[${say.casePage.test}] ${title}` : title;
}
