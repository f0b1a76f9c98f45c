// Workflows in a few lines: nodes by name, and wires such as "Guard:2 > Refund" or "Tool ~ Agent".
import { auditWorkflow } from '../../lib/offline/audit/audit';

export const node = (type, parameters = {}, rest = {}) => ({
	type: type.includes('.')
		? type
				.replace(/^ai\./, '@n8n/n8n-nodes-langchain.')
				.replace(/^holdpoint\./, 'n8n-nodes-holdpoint.')
		: `n8n-nodes-base.${type}`,
	typeVersion: type.startsWith('holdpoint.') ? 2 : 1,
	parameters,
	...rest,
});

export const agent = node('ai.agent', {}, { typeVersion: 3.1 });
export const post = node(
	'httpRequest',
	{ method: 'POST', url: 'https://shop.example.com/refunds' },
	{ typeVersion: 4.2 },
);

export const POLICY = {
	actions: [
		{ name: 'lookup', effect: 'read' },
		{
			name: 'credit',
			effect: 'write',
			reversible: true,
			amount: { field: 'args.amount', limit: 500 },
		},
		{ name: 'cancel', effect: 'write' },
	],
	rules: [
		{
			action: 'credit',
			then: 'deny',
			when: [{ field: 'args.amount', is: 'greaterThan', value: 5000 }],
		},
	],
};

export const guard = (type, parameters = {}, rest = {}) =>
	node(
		`holdpoint.${type}`,
		{ source: 'json', policyJson: JSON.stringify(POLICY), actionName: 'credit', ...parameters },
		rest,
	);

export function canvas(nodes: Record<string, object>, ...wires: string[]) {
	const connections = {};
	for (const wire of wires) {
		const kind = wire.includes('~') ? 'ai_tool' : 'main';
		const steps = wire.split(/ [>~] /).map((step) => step.split(':'));
		for (const [at, [from, output = 0]] of steps.slice(0, -1).entries()) {
			const [to, , input = 0] = steps[at + 1];
			const outputs = ((connections[from] ??= {})[kind] ??= []);
			while (outputs.length <= Number(output)) outputs.push([]);
			outputs[output].push({ node: to, type: kind, index: Number(input) });
		}
	}
	return {
		name: 'Shop',
		nodes: Object.entries(nodes).map(([name, one]) => ({ name, ...one })),
		connections,
	};
}

export function audited(nodes: Record<string, object>, ...wires: string[]) {
	const audit = auditWorkflow(canvas({ Agent: agent, ...nodes }, ...wires));
	return {
		...audit,
		of: (name) => audit.actions.find((action) => action.node === name),
		codes: audit.findings.map(({ code }) => code),
	};
}
