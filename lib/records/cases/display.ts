import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import { shorten } from '../../core/text/shorten';
import { BRIEF_FIELDS, type BriefField, type Case, type NewCase } from '../../core/types/case';
import { parsePath, readPath } from '../../core/values/field-path';
import { maskedArguments } from './masking';

const LOCALES: Record<Language, string> = { en: 'en-GB', pt: 'pt-BR', es: 'es' };

export type ShownCase = Omit<NewCase, 'repeatKey'> &
	Partial<Pick<Case, 'status' | 'decision' | 'result'>>;

export interface ShownField {
	name: BriefField | 'verb';
	label: string;
	text: string;
	recorded: boolean;
}

/** The six fields, in the order in which every message and page gives them. */
export function sixFields({ brief, verb, matter }: ShownCase, language: Language): ShownField[] {
	const say = SAY[language].cases;
	const task = matter.barred ? `${say.verbs[verb]}. ${say.barred[matter.barred]}` : say.tasks[verb];
	return [
		...BRIEF_FIELDS.map((name) => ({
			name,
			label: say.labels[name],
			text: brief[name] ?? say.notRecorded,
			recorded: brief[name] !== undefined,
		})),
		{ name: 'verb', label: say.labels.verb, text: task, recorded: true },
	];
}

/** One line, such as "Authorize: store_credit 900". */
export function titleOf({ verb, matter, brief }: ShownCase, language: Language): string {
	const { proposal } = matter;
	const amount =
		proposal?.amountField && readPath(maskedArguments(matter), parsePath(proposal.amountField));
	const subject =
		typeof amount === 'number'
			? `${proposal?.action} ${amount}`
			: (proposal?.action ?? brief.asked);
	const verbText = SAY[language].cases.verbs[verb];
	if (!subject) return verbText;
	return `${verbText}: ${shorten(subject.replace(/[\s\p{Cc}]+/gu, ' ').trim(), 80)}`;
}

export function formatTime(at: number, language: Language, timeZone: string): string {
	return new Intl.DateTimeFormat(LOCALES[language], {
		day: 'numeric',
		month: 'short',
		year: 'numeric',
		hour: '2-digit',
		minute: '2-digit',
		timeZoneName: 'short',
		timeZone,
	}).format(at);
}
