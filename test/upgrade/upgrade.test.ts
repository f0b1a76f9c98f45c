import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { auditWorkflow } from '../../lib/offline/audit/audit';
import { upgradeWorkflows } from '../../lib/offline/upgrade/upgrade';
import { outputsOf } from '../../lib/offline/workflows/guard-outputs';
import { workflowsIn } from '../../lib/offline/workflows/unwrap';
import { agent, canvas, guard, node, post } from '../audit/canvas';

const FOLDER = 'test/upgrade/release-1';
const released = (file) => JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'));
const upgraded = (exported) => upgradeWorkflows(exported).exported as any;
const first = (type, parameters = {}, rest = {}) =>
	guard(type, parameters, { typeVersion: 1, ...rest });

/** The nodes that get an item of each outcome from each guard, through any Switch on the outcome. */
function routesOf(exported) {
	const routes = {};
	for (const from of workflowsIn(exported)[0].nodes) {
		const stopsPartial = (from.parameters.options as any)?.stopOnPartial;
		for (const [own, outcomes] of Object.values(outputsOf(from) ?? {}).entries()) {
			for (const outcome of outcomes) {
				const output = outcome === 'partial' && stopsPartial ? 1 : own;
				const after = (one, at) =>
					one.outgoing.filter((wire) => wire.kind === 'main' && wire.output === at);
				routes[`${from.name}: ${outcome}`] = after(from, output)
					.flatMap((wire) => {
						const rules = wire.to.key === 'switch' && (wire.to.parameters.rules as any).values;
						if (!rules) return [wire];
						return after(
							wire.to,
							rules.findIndex((rule) => rule.conditions.conditions[0].rightValue === outcome),
						);
					})
					.map(({ to, input }) => `${to.name}:${input}`)
					.sort();
			}
		}
	}
	return routes;
}

test('there are twelve released examples', () => expect(readdirSync(FOLDER)).toHaveLength(12));

test.each(readdirSync(FOLDER))('%s sends each outcome where it went before', (file) => {
	const [before, after] = [released(file), upgraded(released(file))];
	expect(routesOf(after)).toEqual(routesOf(before));
	expect(auditWorkflow(after).findings.filter(({ level }) => level === 'problem')).toEqual([]);
	const kept = JSON.stringify(before.nodes).replaceAll('.details.prompt }}', '.prompt }}');
	for (const { name, parameters } of JSON.parse(kept)) {
		expect(after.nodes.find((one) => one.name === name).parameters).toMatchObject(parameters);
	}
	expect(upgradeWorkflows(after)).toMatchObject({ exported: after, changes: [] });
});

test.each([
	['actionGuard', ['Guard:1 > A', 'Guard:2 > B'], 1],
	['actionGuard', ['Guard:0 > A', 'Guard:1 > A', 'Guard:2 > B'], 0],
	['coverageGate', ['Guard:0 > A', 'Guard:1 > B', 'Guard:2 > C'], 1],
	['coverageGate', ['Guard:2 > C'], 0],
	['coverageGate', ['Guard:0 > A', 'Guard:2 > C'], 1],
])('%s wired as %j needs %i Switch', (type, wires, switches) => {
	const before = canvas({ Guard: first(type), A: post, B: post, C: post }, ...wires);
	const after = upgraded(before);
	expect(routesOf(after)).toEqual(routesOf(before));
	expect(after.nodes).toHaveLength(4 + switches);
});

test('the error output, and an output that an expression names, move with the rest', () => {
	const Guard = first('actionGuard', {}, { onError: 'continueErrorOutput' });
	const Note = node('set', { text: "={{ $('Guard').all(2).length }} {{ $('Other').all(2) }}" });
	const after = upgraded(
		canvas({ Guard, Note, Failed: post }, 'Guard:2 > Note', 'Guard:3 > Failed'),
	);
	expect(after.connections.Guard.main.map((wires) => wires[0]?.node)).toEqual([
		'Note',
		undefined,
		'Failed',
	]);
	expect(after.nodes[1].parameters.text).toBe(
		"={{ $('Guard').all(0).length }} {{ $('Other').all(2) }}",
	);
});

test('data pinned on a guard is removed, since it would leave by the first output', () => {
	const flow = {
		...canvas({ Agent: agent, Guard: first('actionGuard') }, 'Agent > Guard'),
		pinData: { Guard: [{}], Agent: [{}] },
	};
	expect(upgraded(flow).pinData).toEqual({ Agent: [{}] });
});

test('it stops at a disabled guard', () => {
	const flow = canvas(
		{ Guard: first('actionGuard', {}, { disabled: true }), Refund: post },
		'Guard:2 > Refund',
	);
	expect(() => upgradeWorkflows(flow)).toThrow('"Guard" in "Shop" is disabled');
});

test("a list and the API's answer keep their form", () => {
	const flow = () => canvas({ Guard: first('actionGuard'), Refund: post }, 'Guard:2 > Refund');
	expect(upgraded([flow(), flow()])).toEqual([upgraded(flow()), upgraded(flow())]);
	const { data } = upgraded({ data: [{ ...flow(), activeVersion: flow() }] });
	expect(data[0].connections).toEqual(upgraded(flow()).connections);
	expect(data[0].activeVersion.connections).toEqual(data[0].connections);
});

test.each([
	['$json.output.amount', ['Guard:0 > Note'], 'output.amount'],
	['$json.output', ['Guard:1 > Note', 'Guard:0 > Other'], 'output'],
	["$('Guard').item.json.output.amount", ['Guard:1 > Other > Note'], 'output.amount'],
	['$json.output.amount', ['Guard:1 > Note', 'Guard:2 > Note'], 'output.amount'],
	['$json.output', ['Guard:1 > Note', 'Guard:2 > Note'], undefined],
	['$json.output.amount', ['Guard:2 > Note'], undefined],
	['$json.output.amount', ['Guard:1 > Other > Note'], undefined],
	["$('Agent').item.json.output.amount", ['Guard:1 > Note'], undefined],
])('%s, wired as %j, is pointed out as %s', (expression, wires, field) => {
	const Note = node('set', { text: `={{ ${expression} }}` });
	const flow = canvas({ Guard: first('actionGuard'), Note, Other: post }, ...wires);
	const found = upgradeWorkflows(flow).toCheck.filter((line) => line.includes('"Note"'));
	expect(found.map((line) => /reads (\S+)/.exec(line)![1])).toEqual(field ? [field] : []);
});

test('a limit with no currency is pointed out, also where no guard has to be rewired', () => {
	const amount = { field: 'args.amount', limit: 5, currency: 'BRL' };
	const policyJson = JSON.stringify({ actions: [{ name: 'credit', effect: 'write', amount }] });
	const flow = canvas({ Bare: first('toolGuard'), Named: first('toolGuard', { policyJson }) });
	expect(upgradeWorkflows(flow).toCheck).toEqual([
		expect.stringContaining('The limit of credit in "Bare" has no currency'),
	]);
});
