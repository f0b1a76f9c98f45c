import { expect, test } from 'vitest';
import { fixedArguments } from '../../nodes/shared/person/unseen-edits';

const proposal = { args: { amount: 900, order: 'A-1' }, argsField: 'output' };
const both = ['amount', 'order'];

test.each([
	['{{ $json.output.amount }} {{ $json.output.order }}', undefined],
	["{{ $('Guard').item.json.output.amount }}", undefined],
	["{{ JSON.stringify($json.output) }} {{ $('Webhook').item.json.body.phone }}", undefined],
	["{{ $json.output.amount.toFixed(2) }} {{ $('Webhook').item.json.body.order }}", ['order']],
	["{{ $json.output.order }} {{ $('Webhook').item.json.body.valor * 100 }}", ['amount']],
	["{{ $json.output }} {{ $('Agent').first().json.output.amount }}", ['amount']],
	['{{ $json.output }} {{ $node["Agent"].json["output"]["amount"] }}', ['amount']],
	['{{ $json.output }} {{ $node.Agent.json.output }}', both],
	["{{ $json.output }} {{ $('Webhook').item.json.body }}", both],
	['const [first] = $("Agent").all(); pay($input.item.json, first.json)', both],
	["{{ $items('Agent')[0].json.output.amount }}", both],
])('a write of %s has these fixed: %j', (body, fields) => {
	const write = { name: 'Pay', parameters: { options: { body: `=${body}` } } };
	expect(fixedArguments(proposal, new Set(['Webhook', 'Agent']), [write])).toEqual(
		fields && { node: 'Pay', fields },
	);
});
