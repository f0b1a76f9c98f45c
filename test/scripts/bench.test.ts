import { expect, test } from 'vitest';
import { decideAction } from '../../lib/checks/policy/decide';
import { parsePolicy } from '../../lib/checks/policy/parse';
import {
	type Comparison,
	interleave,
	requireSame,
	summarise,
} from '../../scripts/bench/comparison';
import { ACTION, makeRefunds, policyJson, TWENTY_RULES } from '../../scripts/bench/refund-rules';
import { asJson, describeComparison } from '../../scripts/bench/report';
import { cedarDecider, rulesEngineDecider } from '../../scripts/bench/rule-engines';

const cost: Comparison = {
	name: 'Work',
	unit: 'ms',
	own: { label: 'ours', samples: [1, 4, 30] },
	peer: { label: 'theirs', samples: [4, 8, 10] },
	kind: 'cost',
	target: 2,
};

test('a ratio is the median of the rounds, and its kind says which way it points', () => {
	expect(summarise(cost)).toEqual({ ratio: 0.5, lowest: 0.25, highest: 3, rounds: 3, met: true });
	expect(summarise({ ...cost, target: 0.4 }).met).toBe(false);
	expect(summarise({ ...cost, kind: 'speedUp' })).toMatchObject({ ratio: 2, met: true });
	const missed = describeComparison({ ...cost, kind: 'speedUp', target: 3 });
	expect(missed).toContain('theirs ÷ ours = 2 ');
	expect(missed).toContain('at least 3: MISSED');
});

test('a round that measured nothing meets no target', () => {
	const own = { label: 'ours', samples: [0, 0, 0] };
	expect(() => summarise({ ...cost, own })).toThrow('nothing was measured');
});

test('the JSON lists what has a target', () => {
	expect(JSON.parse(asJson([cost, { ...cost, target: undefined }]))).toEqual([
		{ name: 'Work (times the cost)', ratio: 0.5, target: 2, met: true },
	]);
});

test('the sides take turns at going first, and warm-ups are dropped', async () => {
	let clock = 0;
	const tick = () => clock++;
	const samples = await interleave({ rounds: 2, warmUps: 1 }, { a: tick, b: tick });
	expect(samples).toEqual({ a: [3, 4], b: [2, 5] });
});

test('different answers end the run, and the first one is named', () => {
	expect(() => requireSame('Outcomes', ['ask', 'allow'], ['ask', 'deny'])).toThrow(
		'number 2 is "allow" against "deny"',
	);
});

test('decideAction, Cedar and json-rules-engine agree on twenty rules', async () => {
	const policy = parsePolicy(policyJson(TWENTY_RULES));
	const [cedar, engine] = [cedarDecider(TWENTY_RULES), rulesEngineDecider(TWENTY_RULES)];
	const seen = new Set();
	for (const { args, facts } of makeRefunds(200)) {
		const { outcome } = decideAction(policy, { action: ACTION, args, facts });
		const flat = { ...args, ...facts };
		expect([cedar(flat), await engine(flat)]).toEqual([outcome, outcome]);
		seen.add(outcome);
	}
	expect([TWENTY_RULES.length, seen.size]).toEqual([20, 3]);
});
