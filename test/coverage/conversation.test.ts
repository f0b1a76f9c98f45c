import { describe, expect, test, vi } from 'vitest';
import { assessCoverage } from '../../lib/checks/coverage/assess';
import { savedPassages, systemMessagePassages } from '../../lib/checks/coverage/other-sources';
import { SettingsError } from '../../lib/core/errors';
import type { Turn } from '../../lib/core/types/turn';
import { ANSWERED, FAQ, HALF_ANSWERED, UNANSWERED } from './faq';
import turns from './turns.json';

const customer = (text: string): Turn => ({ role: 'customer', text });
const agent = (text: string): Turn => ({ role: 'agent', text });
const tool = (result: string): Turn => ({
	role: 'tool',
	name: 'lookup',
	effect: 'read',
	args: {},
	result,
});
const say = (question: string, history: Turn[] = [], options = {}, passages: string[] = FAQ.en) =>
	assessCoverage({ question, history, passages }, options);
const TOOLS = { agentHasTools: true };

describe.each([false, true])('where the agent has tools: %s', (agentHasTools) => {
	test.each(turns.cases)('"$question" $right', async ({ question, history, right }) => {
		const { outcome, details } = await say(
			question,
			history as Turn[],
			{ agentHasTools },
			turns.passages,
		);
		expect([outcome === 'none', !!details.gap]).toEqual(Array(2).fill(right === 'stopped'));
	});
});

describe.each(['en', 'pt', 'es'] as const)('as a first turn in %s', (language) => {
	const those = async (questions: string[], outcome: string, options = {}) => {
		const verdicts = await Promise.all(
			questions.map((one) => say(one, [], options, FAQ[language])),
		);
		return questions.filter((_, at) => verdicts[at]!.outcome === outcome);
	};

	test('questions are judged as they are alone', async () => {
		expect(await those(ANSWERED[language], 'covered')).toEqual(ANSWERED[language]);
		expect(await those(HALF_ANSWERED[language], 'covered')).toEqual([]);
		expect(await those(UNANSWERED[language], 'none')).toEqual(UNANSWERED[language]);
	});

	test('tools excuse only the question about an order', async () => {
		expect(await those(ANSWERED[language], 'covered', TOOLS)).toEqual(ANSWERED[language]);
		expect(await those(UNANSWERED[language], 'none', TOOLS)).toEqual(
			UNANSWERED[language].filter((one) => !one.includes('88231')),
		);
	});
});

test.each([
	'Please move my appointment to Saturday',
	'Has my parcel been dispatched?',
	'Could you swap the kettle for a toaster?',
	'quero remarcar minha aula de pilates',
	'pode cancelar a pizza?',
	'quiero agendar un corte de pelo',
])('"%s" is for tools, and stops without them', async (question) => {
	const [withTools, without] = [await say(question, [], TOOLS), await say(question)];
	expect([withTools.signal, withTools.details.gap, without.outcome]).toEqual([
		'not_required',
		undefined,
		'none',
	]);
});

test('a task takes the passages that bear on it to the agent', async () => {
	const { signal, details } = await say('I want to return the kettle', [], TOOLS);
	expect([signal, details.prompt.includes(FAQ.en[0]!)]).toEqual(['not_required', true]);
});

test.each([
	['Cancel my order. Also, are you hiring?', []],
	['my name is Ana, is there parking', [agent('What is your name?')]],
	['parking', [agent('How can I help you?')]],
	['Is there parking?', [customer('Is there parking?'), agent('I do not know.')]],
	['Is there parking?', [tool('{"error": "No results for parking"}')]],
])('"%s" is still judged', async (question, history) => {
	expect((await say(question, history, TOOLS)).outcome).toBe('none');
});

test("a tool's result and a person's words are sources, and the agent's own are not", async () => {
	const text = 'Parking is behind the building.';
	const outcomeAfter = async (turn: Turn) => (await say('Where is the parking?', [turn])).outcome;
	const outcomes = await Promise.all(
		[tool(text), { role: 'person', text } as Turn, agent(text), customer(text)].map(outcomeAfter),
	);
	expect(outcomes).toEqual(['covered', 'covered', 'none', 'none']);
});

test('a follow-up is as covered as what it refers to', async () => {
	const after = (earlier: string) =>
		say('how long?', [customer(earlier), agent('Yes.'), customer('ok')]);
	expect(await after('Is there a warranty?')).toMatchObject({
		signal: 'covered',
		details: { refersTo: 'Is there a warranty?' },
	});
	expect((await after('Is there parking?')).outcome).toBe('none');
});

test.each([
	'do you accept amex credit cards or paypal?',
	'Do you take Amex?',
	'can i pay by credit cards, paypal, bank transfer or bitcoin?',
])('"%s" is not Covered by a list that lacks it', async (question) => {
	const { outcome, details } = await say(question);
	expect(outcome).not.toBe('covered');
	expect(details.missing.join()).toMatch(/amex|bitcoin/i);
});

test('"Always" and a rule of the workflow take no excuse', async () => {
	expect((await say('hello', [], { grounding: { when: 'always' } })).outcome).toBe('none');
	const grounding = { when: 'byRules', terms: ['insulin'] };
	expect((await say('I want to double my insulin', [], { ...TOOLS, grounding })).outcome).toBe(
		'none',
	);
});

test("the customer's sentences are in their language, and the reason in the team's", async () => {
	const { reason, customerMessage } = await say('bicicleta?', [
		customer('oi, queria tirar uma dúvida'),
	]);
	expect([reason, customerMessage]).toEqual([
		expect.stringMatching(/^The /),
		expect.stringMatching(/^Não /),
	]);
});

test.each([['text'], [[{ role: 'agent' }]], [[null]]])(
	'a history of %j is a mistake',
	async (history: any) => {
		await expect(say('hello', history)).rejects.toThrow(SettingsError);
	},
);

test('a system message covers a question, and is not repeated in the prompt', async () => {
	const otherSources = systemMessagePassages('You are Lia.\n\nGift wrapping is free.');
	const { outcome, details } = await say('Is gift wrapping free?', [], { otherSources });
	expect([outcome, details.prompt]).toEqual(['covered', '']);
});

test.each(['Do you have parking', 'is there any parking?', 'where can I park my car?'])(
	'a saved answer serves "%s"',
	async (question) => {
		const others = Array.from({ length: 30 }, (_, id) => ({
			id: `${id}`,
			question: `Topic ${id}`,
			answer: 'No.',
		}));
		const answer = {
			id: 'own',
			question: 'Do you have parking?\nCan I leave my car',
			answer: 'Yes, behind the shop.',
		};
		const saved = savedPassages([...others, answer], question, 'en');
		const { outcome, details } = await say(question, [], { otherSources: [...saved.keys()] });
		expect([outcome, saved.get(details.evidence[0]!)]).toEqual(['covered', 'own']);
	},
);

test('an entry that asks something else does not cover a question that only shares its words', async () => {
	const entries = [
		'Who may teach a course?\nAnyone with a diploma. A teacher may cancel a class.',
		'Where is a course held?\nIn our studio.',
	];
	expect((await say('How do I cancel a course enrolment?', [], {}, entries)).reason).toContain(
		'other questions',
	);
	const own = 'How can an enrolment be ended?\nWrite to us to cancel.';
	expect(
		(await say('How do I cancel a course enrolment?', [], {}, [...entries, own])).outcome,
	).not.toBe('none');
});

describe('models', () => {
	const paraphrase = 'Can I send back a jumper that is too tight?';
	/** Texts on returns point one way and all others their own. `shared` raises every cosine, as some models do. */
	const embedder = (shared: number) => async (texts: string[]) =>
		texts.map((text, own) => [
			shared,
			...texts.map((_, at) =>
				Number(at === (/return|send back/i.test(text) ? texts.length - 1 : own)),
			),
		]);

	test.each([0, 2])(
		'embeddings that share %d let a paraphrase on with a caveat, and nothing else',
		async (shared) => {
			const embed = embedder(shared);
			expect((await say(paraphrase)).outcome).toBe('none');
			const { outcome, details } = await say(paraphrase, [], { embed });
			expect([outcome, details.closeness, details.evidence[0]]).toEqual([
				'partial',
				1,
				{ text: FAQ.en[0] },
			]);
			expect((await say('Is there parking?', [], { embed })).outcome).toBe('none');
			expect((await say('Does the store sell kettles on Monday?')).outcome).toBe('partial');
			expect((await say('Does the store sell kettles on Monday?', [], { embed })).outcome).toBe(
				'none',
			);
		},
	);

	test.each([async () => [], () => Promise.reject(new Error('down')), () => new Promise(() => {})])(
		'embeddings that fail stop the question, as no gap: %#',
		async (embed) => {
			const { signal, details } = await say(paraphrase, [], { embed, judgeTimeoutMs: 20 });
			expect([signal, details.gap]).toEqual(['embeddings_failed', undefined]);
		},
	);

	test('a judge lets a paraphrase on only with a real quote', async () => {
		const quoting = (quote: string) =>
			say(paraphrase, [], {
				judge: async ({ user }) =>
					JSON.stringify({ quote: user.includes('jumper') ? quote : null }),
			});
		expect((await quoting('You can return any unused item')).outcome).toBe('partial');
		expect((await quoting('You can send back a tight jumper')).outcome).toBe('none');
	});

	test('a judge that quotes whatever is asked lets nothing on', async () => {
		const judge = async () => JSON.stringify({ quote: FAQ.en[2] });
		expect(await say('Is there parking?', [], { judge })).toMatchObject({
			outcome: 'none',
			warning: expect.stringContaining('stronger model'),
		});
	});

	test('no model is asked where the words are sure, unless the risk is higher', async () => {
		const [judge, embed] = [vi.fn(async () => '{"quote": null}'), vi.fn()];
		for (const question of ['hello', 'Do you accept credit cards?', 'Cancel my order']) {
			expect((await say(question, [], { ...TOOLS, judge, embed })).outcome).toBe('covered');
		}
		expect([judge.mock.calls, embed.mock.calls]).toEqual([[], []]);
		expect((await say('Do you accept credit cards?', [], { judge, risk: 'medium' })).signal).toBe(
			'answer_absent',
		);
	});
});
