// 2,000 refunds against 20 rules on one action. All three engines must give the same outcomes.
import type * as Decide from '../../../lib/checks/policy/decide';
import type * as Parse from '../../../lib/checks/policy/parse';
import { interleave, median, requireSame, type Row, timed } from '../comparison';
import { ACTION, makeRefunds, type Outcome, policyJson, TWENTY_RULES } from '../refund-rules';
import { cedarDecider, rulesEngineDecider } from '../rule-engines';
import { shipped } from '../shipped';

const CALLS = 2000;

export const decide: Row = async () => {
	const { decideAction } = await shipped<typeof Decide>('checks/policy/decide');
	const { parsePolicy } = await shipped<typeof Parse>('checks/policy/parse');
	const policy = parsePolicy(policyJson(TWENTY_RULES));
	const calls = makeRefunds(CALLS).map((refund) => ({ action: ACTION, ...refund }));
	const flat = calls.map(({ args, facts }) => ({ ...args, ...facts }));
	const [askCedar, askEngine] = [cedarDecider(TWENTY_RULES), rulesEngineDecider(TWENTY_RULES)];

	const expected = flat.map(askCedar);
	requireSame('The outcomes that occur', new Set(expected), new Set(['deny', 'ask', 'allow']));
	const side = (name: string, work: () => Outcome[] | Promise<Outcome[]>) => async () => {
		const [ms, outcomes] = await timed(work);
		requireSame(`The outcomes of ${name} and Cedar`, outcomes, expected);
		return (ms * 1000) / CALLS;
	};
	const samples = await interleave(
		{ rounds: 11, warmUps: 3 },
		{
			own: side('decideAction', () => calls.map((call) => decideAction(policy, call).outcome)),
			cedar: side('Cedar', () => flat.map(askCedar)),
			engine: side('json-rules-engine', async () => {
				const outcomes: Outcome[] = [];
				for (const refund of flat) outcomes.push(await askEngine(refund));
				return outcomes;
			}),
		},
	);

	const peers = [
		{ label: 'Cedar', samples: samples.cedar },
		{ label: 'json-rules-engine', samples: samples.engine },
	].sort((a, b) => median(a.samples) - median(b.samples));
	return peers.map((peer, place) => ({
		name: `decideAction, 20 rules, against the ${place === 0 ? 'faster' : 'slower'} rule engine`,
		unit: 'µs',
		own: { label: 'decideAction', samples: samples.own },
		peer,
		kind: 'speedUp',
		target: place === 0 ? 20 : undefined,
	}));
};
