import type { KnownBlock } from '@slack/web-api';
import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import { shorten } from '../../core/text/shorten';
import { type ShownCase, sixFields, titleOf } from '../../records/cases/account/display';
import type { Notice } from '../../records/cases/notices/notice';
import { caseLines, fieldsOf, fitTogether } from './fields';
import { footerOf, headlineOf } from './plain-message';
import { decisionBlocks, plain } from './slack-decision';

const MAX_HEADER = 150;
const MAX_SECTION = 3000;
const MAX_BUTTON_URL = 3000;
const MAX_CASES_SHOWN = 10;
const LINES_PER_SECTION = 15;
/** Slack does not document its `msg_blocks_too_long`. Users meet it near 13,000, markup included. */
const MAX_BLOCKS_BYTES = 12_000;
const ROOM_FOR_LABELS = 300;
/** In characters. Fewer cases are shown before any gets less. */
const LEAST_CASE_BUDGET = 600;
const SHRINK_FACTOR = 0.85;

function fullCase(one: ShownCase, notice: Notice, budget: number): KnownBlock[] {
	const fields = fieldsOf(one, notice);
	const texts = fitTogether(
		fields.map((field) => field.text),
		budget,
		notice.language,
		MAX_SECTION,
	);
	return fields.flatMap(({ label }, index): KnownBlock[] => [
		{ type: 'context', elements: [{ type: 'mrkdwn', text: `*${label}*` }] },
		{ type: 'section', text: plain(texts[index] ?? '') },
	]);
}

function digestBlocks(notice: Notice, budget: number): KnownBlock[] {
	const sections = Map.groupBy(caseLines(notice, budget), (_, at) =>
		Math.floor(at / LINES_PER_SECTION),
	);
	return [...sections.values()].map((lines) => ({
		type: 'section',
		text: plain(lines.join('\n')),
	}));
}

function compactCases(
	cases: readonly ShownCase[],
	language: Language,
	buttons: boolean,
	budgetOfAll: number,
): KnownBlock[] {
	const shown = cases.slice(0, Math.min(MAX_CASES_SHOWN, budgetOfAll / LEAST_CASE_BUDGET));
	const budget = Math.min(MAX_SECTION, budgetOfAll / shown.length) - ROOM_FOR_LABELS;
	const blocks = shown.flatMap((one, position): KnownBlock[] => {
		const fields = sixFields(one, language);
		const texts = fitTogether(
			fields.map((field) => field.text.replace(/\s+/g, ' ')),
			budget,
			language,
		);
		const lines = fields.map(({ label }, index) => `${label}: ${texts[index]}`);
		const title = `${position + 1}. ${titleOf(one, language)}`;
		return [
			{ type: 'divider' },
			{ type: 'section', block_id: `case:${one.id}`, text: plain([title, ...lines].join('\n')) },
			...decisionBlocks(one, language, buttons),
		];
	});
	const hidden = cases.length - shown.length;
	if (hidden > 0)
		blocks.push({ type: 'context', elements: [plain(SAY[language].channels.moreCases(hidden))] });
	return blocks;
}

/** A case's own link would let the whole channel decide, so with approvers it goes to the login. */
function linkFor({ inbox, link, cases }: Notice): string | undefined {
	if (!inbox?.hasApprovers) return link;
	return cases.length === 1 ? `${inbox.url}?view=case&id=${cases[0]?.id}` : inbox.url;
}

function blocksOf(
	notice: Notice,
	headline: string,
	buttons: boolean,
	budget: number,
): KnownBlock[] {
	const { cases, language } = notice;
	const link = linkFor(notice);
	const [only] = cases;
	const blocks: KnownBlock[] = [
		{ type: 'header', text: plain(headline) },
		...(only && cases.length === 1
			? [...fullCase(only, notice, budget), ...decisionBlocks(only, language, buttons)]
			: notice.isDigest
				? digestBlocks(notice, budget)
				: compactCases(cases, language, buttons, budget)),
	];
	const anyOpen = cases.some((one) => (one.status ?? 'open') === 'open');
	if (link && anyOpen) {
		if (link.length > MAX_BUTTON_URL) throw new Error('The link is longer than Slack allows.');
		const text = plain(SAY[language].channels.open);
		blocks.push({
			type: 'actions',
			elements: [{ type: 'button', action_id: 'open', text, url: link }],
		});
	}
	if (anyOpen) blocks.push({ type: 'context', elements: [plain(footerOf(notice))] });
	return blocks;
}

export function slackMessage(
	notice: Notice,
	buttons = false,
	maxBytes = MAX_BLOCKS_BYTES,
): { text: string; blocks: KnownBlock[] } {
	const headline = shorten(headlineOf(notice), MAX_HEADER);
	let budget = maxBytes;
	let blocks;
	do {
		blocks = blocksOf(notice, headline, buttons, budget);
		budget = Math.floor(budget * SHRINK_FACTOR);
	} while (Buffer.byteLength(JSON.stringify(blocks)) > maxBytes && budget >= LEAST_CASE_BUDGET);
	// This is the notification's text, which Slack does parse.
	const text = headline.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
	return { text, blocks };
}
