import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { run } from '../../cli/backtest';
import { agent, canvas, guard, node, post } from '../audit/canvas';

const folder = mkdtempSync(path.join(tmpdir(), 'holdpoint-backtest-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
	const file = path.join(folder, name);
	writeFileSync(file, Buffer.isBuffer(content) ? content : JSON.stringify(content));
	return file;
}

async function backtest(workflow, executions, ...flags) {
	const log = vi.spyOn(console, 'log').mockImplementation(() => {});
	const files = [saved('flow.json', workflow), '--executions', saved('runs.json', executions)];
	await run([...files, '--json', ...flags]);
	const result = JSON.parse(log.mock.lastCall[0]);
	log.mockRestore();
	return {
		...result,
		stops: result.rules.map(({ rule, outcome, count }) => [rule, outcome, count]),
	};
}

const gave = (json, from?) => [
	{
		source: from ? [{ previousNode: from }] : [],
		data: { main: [[{ json, pairedItem: { item: 0 } }]] },
	},
];
const called = (args, response) => [
	{ inputOverride: { ai_tool: [[{ json: args }]] }, data: { ai_tool: [[{ json: { response } }]] } },
];
/** One a day, and listed newest first, as n8n does. */
const page = (...runs) => ({
	data: runs
		.map((runData, day) => ({
			id: String(day + 1),
			startedAt: new Date(Date.UTC(2027, 0, day + 1, 12)).toISOString(),
			data: runData && { resultData: { runData } },
		}))
		.reverse(),
});

const credit = { name: 'credit', effect: 'write', reversible: true };
const policy = (limit, more = {}) => ({
	actions: [{ ...credit, amount: { field: 'args.amount', limit, currency: 'BRL' }, ...more }],
	rules: [
		{
			name: 'Too much',
			action: 'credit',
			then: 'deny',
			when: [{ field: 'args.amount', is: 'greaterThan', value: 5000 }],
		},
	],
});
const guarded = (json, options = {}) =>
	canvas(
		{
			Hook: node('webhook'),
			Guard: guard('actionGuard', { policyJson: JSON.stringify(json), options }),
			Pay: post,
		},
		'Hook > Guard > Pay',
	);
const credits = (...amounts) =>
	page(...amounts.map((amount, id) => ({ Hook: gave({ amount, id: id % 3 }) })));

test('counts by rule, with the money and the weeks, and compares two policies', async () => {
	const runs = credits(50, 600, 9000, 20, 20, 20, 20, 700);
	const out = path.join(folder, 'report.html');
	const result = await backtest(
		guarded(policy(500)),
		runs,
		'--compare',
		saved('p.json', policy(650)),
		'--out',
		out,
	);
	expect(result.stops).toEqual([
		['credit: over limit', 'ask', 2],
		['credit: Too much', 'deny', 1],
	]);
	expect([result.rules[0].money, result.interruptions]).toEqual([{ BRL: 1300 }, [1, 1]]);
	expect(result.compared.changes).toMatchObject([
		{ execution: '2', before: 'ask', after: 'allow' },
	]);
	expect(readFileSync(out, 'utf8')).toContain(
		'2 of 8 writes would have asked a person and 1 would have been denied',
	);
});

test('spends keys and budgets in the order in which the runs happened', async () => {
	const keyed = await backtest(
		guarded(policy(500), { idempotencyKey: '=order-{{ $json.id }}' }),
		credits(1, 2, 3, 4),
	);
	expect(keyed.rules).toMatchObject([
		{ rule: 'credit: duplicate', examples: [{ execution: '4' }] },
	]);
	const budgets = [{ per: 'args.id', sum: 100 }];
	const { rules } = await backtest(guarded(policy(500, { budgets })), credits(60, 60, 60, 50));
	expect(rules).toMatchObject([{ outcome: 'ask', count: 1, examples: [{ execution: '4' }] }]);
});

test('says what it could not judge, and guesses nothing', async () => {
	const runs = page({ Hook: gave({ amount: 1 }) }, undefined);
	const result = await backtest(
		guarded(policy(500), { customerId: '={{ $json.a.trim() }}' }),
		runs,
	);
	expect(result.judged.write).toBe(0);
	expect(result.notJudged.map(({ why }) => why)).toEqual([
		expect.stringContaining('Customer ID from an expression'),
		expect.stringContaining('includeData=true'),
	]);
});

const chat = (chatInput, output, tools = {}) => ({
	Chat: gave({ sessionId: 'one', chatInput }),
	Agent: gave({ output }, 'Chat'),
	...tools,
});
const shop = {
	Chat: node('ai.chatTrigger'),
	Agent: { ...agent, parameters: { options: { systemMessage: 'Shipping costs $8.' } } },
	order: node('httpRequestTool', {}, { typeVersion: 4.2 }),
	credit: node('httpRequestTool', { method: 'POST' }, { typeVersion: 4.2 }),
};

test('with no guard, it tries the draft policy and the reply check, and shows text as text', async () => {
	const runs = page(
		chat('What is shipping?', 'Shipping costs $8.'),
		chat('And order 48213?', 'What would you like to know?', {
			order: called({ id: '48213' }, '{"total":"$40"}'),
		}),
		chat('What was its total?', 'The total was $40.'),
		chat('<script>Express?', 'Express shipping costs $25.', {
			credit: called({ amount: 5 }, 'ok'),
		}),
	);
	const out = path.join(folder, 'draft.html');
	const result = await backtest(
		canvas(shop, 'Chat > Agent', 'order ~ Agent', 'credit ~ Agent'),
		runs,
		'--out',
		out,
	);
	expect(result.stops).toEqual([
		['credit: irreversible', 'ask', 1],
		['unsupported figure', 'fail', 1],
	]);
	expect(readFileSync(out, 'utf8')).toContain('&lt;script&gt;Express?');
});

test('a reply that was retried counts once', async () => {
	const wrong = { output: 'Express shipping costs $25.' };
	const again = { previousNode: 'Check', previousNodeOutput: 2 };
	const runs = page({
		...chat('Express?', ''),
		Agent: [...gave(wrong, 'Chat'), { ...gave(wrong)[0], source: [again] }],
		Check: [{ source: [{ previousNode: 'Agent' }], data: { main: [[], [], [{ json: wrong }]] } }],
	});
	const nodes = { Chat: shop.Chat, Agent: shop.Agent, Check: guard('answerCheck') };
	const result = await backtest(canvas(nodes, 'Chat > Agent > Check', 'Check:2 > Agent'), runs);
	expect([result.judged.reply, result.stops]).toEqual([1, [['unsupported figure', 'fail', 1]]]);
});

test('a lookup counts only if it was made', async () => {
	const json = {
		actions: [
			{ name: 'order', effect: 'read' },
			{ ...credit, lookups: [{ fact: 'order', tool: 'order', args: { id: 'args.id' } }] },
		],
		rules: [
			{
				action: 'credit',
				then: 'deny',
				when: [{ field: 'args.amount', is: 'greaterThan', otherField: 'facts.order.total' }],
			},
		],
	};
	const Guard = guard('toolGuard', { policyJson: JSON.stringify(json) });
	const flow = canvas(
		{ ...shop, Guard },
		'Chat > Agent',
		'order ~ Guard ~ Agent',
		'credit ~ Guard',
	);
	const runs = page(
		chat('Refund 48213', 'Done.', {
			order: called({ id: 48213 }, '{"total":40}'),
			credit: called({ id: '48213', amount: 90 }, 'ok'),
		}),
		chat('Refund 77001', 'Done.', { credit: called({ id: '77001', amount: 5 }, 'ok') }),
	);
	const { rules, notJudged } = await backtest(flow, runs);
	expect(rules).toMatchObject([{ outcome: 'deny', count: 1 }]);
	expect(notJudged).toEqual([
		{ why: 'credit needs a lookup with order that was never made.', count: 1 },
	]);
});

test.each([
	['a list', (text) => Buffer.from(JSON.stringify(JSON.parse(text).data))],
	['two pages that overlap', (text) => Buffer.from(`${text}\n${text}\n`)],
	['UTF-16', (text) => Buffer.from(`\ufeff${text}\r\n`, 'utf16le')],
	['a byte-order mark', (text) => Buffer.from(`\ufeff${text}`)],
])('reads executions saved as %s', async (_, save) => {
	const { runs, stops } = await backtest(
		guarded(policy(500)),
		save(JSON.stringify(credits(1, 600))),
	);
	expect([runs, stops]).toEqual([2, [['credit: over limit', 'ask', 1]]]);
});

test.each([
	[Buffer.from(JSON.stringify(credits(1, 2)).slice(0, -20)), 'cut short'],
	[Buffer.from('<html>'), 'not valid JSON'],
	[{ data: [{ name: 'A workflow' }] }, 'other than executions'],
	[{ message: 'unauthorized' }, 'no execution'],
])('names what is wrong with a file: %#', async (file, cause) => {
	await expect(backtest(guarded(policy(500)), file)).rejects.toThrow(cause);
});
