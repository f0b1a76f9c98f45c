import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { checkReply } from '../../../lib/index';
import { cases } from './cases.json';
import { OPTIONS } from './scene';

const asks = (text: string): any => [{ role: 'customer', text }];

it.each(cases)('$right: $reply', async ({ right, text, ...input }: any) => {
	const { outcome, details } = await checkReply(input, OPTIONS);
	expect(outcome).toBe(right);
	if (text) expect(details.text).toBe(text);
});

it('tells the agent the sentence that failed, and no other', async () => {
	const input = {
		reply: 'Aceitamos Pix. O frete é R$ 9,00.',
		sources: ['Aceitamos Pix. Há frete.'],
	};
	const { details } = await checkReply(input, { language: 'pt' });
	expect(details.feedback).toContain('Nenhuma fonte traz "R$ 9,00", em "O frete é R$ 9,00."');
	expect(details.feedback).not.toContain('Pix');
});

it('lets a promise go where a person will get the case', async () => {
	const reply = 'I will check and get back to you.';
	expect(await checkReply({ reply }, { reachesPerson: () => true })).toMatchObject({
		outcome: 'pass',
		details: { promise: reply },
	});
});

it('checks an extraction against its document', async () => {
	const sources = [
		'NF 2027/118, Papelaria Sol. Vencimento 05/03/2027. 2 x 617,25. Total R$ 1.234,50',
	];
	const invoice = {
		number: '2027/118',
		supplier: 'Papelaria Sol',
		category: 'office goods and other supplies',
		due: '2027-03-05',
		total: 1234.5,
		tax: 0,
		lines: [{ quantity: 2, price: 617.25 }],
		confidence: 0.93,
	};
	for (const reply of [invoice, `\`\`\`json\n${JSON.stringify(invoice)}\n\`\`\``]) {
		expect((await checkReply({ reply, sources })).outcome).toBe('pass');
	}
	const wrong = await checkReply({ reply: { ...invoice, total: 1243.5 }, sources });
	expect(wrong.details.unsupported).toEqual(['1243.5']);
});

it('reads the message inside data for a customer', async () => {
	const reply = { intent: 'cancel', message: 'I have cancelled your order.' };
	expect((await checkReply({ reply, history: asks('cancel it') })).signal).toBe('unproven_deed');
});

describe('a second opinion', () => {
	const sources = ['Bicycles may be stored in the basement.'];
	const reworded = { reply: 'Bikes go downstairs.', history: asks('where do I put it?'), sources };

	it('is not asked for where the words settle it', async () => {
		const never = () => Promise.reject(new Error('asked'));
		for (const [reply, signal] of [
			[sources[0], 'reply_supported'],
			['Bikes cost $5.', 'unsupported_figure'],
		]) {
			expect((await checkReply({ reply, sources }, { judge: never })).signal).toBe(signal);
		}
	});

	it.each([
		['{"supported": true}', 'reply_supported'],
		['{"supported": false}', 'unsupported_claim'],
		['Looks fine', 'judge_failed'],
	])('of a judge that says %s is %s', async (ruling, signal) => {
		expect((await checkReply(reworded, { judge: async () => ruling })).signal).toBe(signal);
	});

	it('of embeddings accepts a paraphrase, on any range of scores', async () => {
		const embedder = (close: RegExp, shared: number) => async (texts: string[]) =>
			texts.map((text) => (close.test(text) ? [1, 0, shared] : [0, 1, shared]));
		for (const shared of [0, 3]) {
			expect((await checkReply(reworded, { embed: embedder(/Bi/, shared) })).outcome).toBe('pass');
			expect((await checkReply(reworded, { embed: embedder(/Bik/, shared) })).outcome).toBe('fail');
		}
		const down = () => Promise.reject(new Error('down'));
		expect((await checkReply(reworded, { embed: down })).signal).toBe('unsupported_claim');
	});
});

it('refuses what it cannot read, and judges anything else', async () => {
	expect((await checkReply({ reply: 'word '.repeat(20_000) })).signal).toBe('answer_too_large');
	await expect(checkReply({ reply: 'Hi', sources: 'text' as any })).rejects.toThrow('list');
	const piece = fc.constantFrom(
		...'R$ 5 1.234 99/99 29/02 amanhã : ? não cancelei { " https:// 2027-03-10T25:00Z 9999999999999 <think> % x'.split(
			' ',
		),
		' ',
		'\n',
	);
	const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(' '));
	await fc.assert(
		fc.asyncProperty(text, text, async (reply, source) => {
			const { details } = await checkReply(
				{ reply, history: asks(source), sources: [source, { total: source }] },
				OPTIONS,
			);
			expect(details.support).toBeGreaterThanOrEqual(0);
			expect(details.support).toBeLessThanOrEqual(1);
		}),
		{ seed: 4, numRuns: 300 },
	);
});

it.each([
	['Thanks, have a good day!', 'pass', false],
	['Shipping costs $15.', 'fail', true],
	['Order 48213 weighs 12 kg.', 'pass', true],
])('reads an earlier result only where it needs to: %s', async (reply, outcome, isRead) => {
	const result = vi.fn(() => '{"order":48213,"note":"It weighs 12 kg."}');
	const call = { role: 'tool', name: 'get_order', effect: 'read', args: {} };
	const history: any = [
		Object.defineProperty(call, 'result', { get: result }),
		{ role: 'customer', text: 'and what else can you tell me?' },
	];
	expect((await checkReply({ reply, history })).outcome).toBe(outcome);
	expect(result.mock.calls.length > 0).toBe(isRead);
});
