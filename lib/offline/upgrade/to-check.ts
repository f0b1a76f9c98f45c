// What means something else after an upgrade, and only the workflow's author can mend.
import { hasPolicy, writtenPolicy } from '../audit/guard-policy';
import { namesReadBy, textsIn, type Workflow, type WorkflowNode } from '../workflows/workflow';

const STOPPED = 1;
const PASS_ITEMS_ON = ['filter', 'if', 'limit', 'merge', 'noOp', 'sort', 'switch', 'wait'];
const OUTPUT_FIELD = /[$.]json\??(?:\.output\b|\[['"]output['"]\])((?:\??\.\w+|\[[^\]]{1,60}\])*)/g;

function nodesAfter(
	guard: WorkflowNode,
	output: number,
	goesOn: (node: WorkflowNode) => boolean,
): Set<WorkflowNode> {
	const first = guard.outgoing.filter((wire) => wire.kind === 'main' && wire.output === output);
	const found = new Set(first.map(({ to }) => to));
	for (const node of found) if (goesOn(node)) for (const { to } of node.outgoing) found.add(to);
	return found;
}

function passesItemsOn({ key, disabled, parameters }: WorkflowNode): boolean {
	return disabled || PASS_ITEMS_ON.includes(key) || parameters.includeOtherFields === true;
}

function readersOfHeldOutput(guard: WorkflowNode): string[] {
	const getItem = nodesAfter(guard, STOPPED, passesItemsOn);
	const getPassed = nodesAfter(guard, 0, passesItemsOn);
	return [...nodesAfter(guard, STOPPED, (node) => node !== guard)].flatMap((node) => {
		if (!getItem.has(node) && !namesReadBy(node).includes(guard.name)) return [];
		const read = textsIn(node.parameters)
			.flatMap((text) => [...text.matchAll(OUTPUT_FIELD)])
			.find(({ 1: part, index, input }) => {
				const named = /\$\(\s*(["'`])([^$]{1,200}?)\1\s*\)[\w.()]*$/.exec(
					input.slice(0, index),
				)?.[2];
				const isOfGuard = named === undefined ? getItem.has(node) : named === guard.name;
				// A node that sends the passed answers too is meant to get the sentence.
				return isOfGuard && (part || !getPassed.has(node));
			});
		if (!read) return [];
		return (
			`"${node.name}" reads output${read[1]} after the Stopped output of "${guard.name}". With a customer, ` +
			"output is now the sentence for them. Read what was held back from the agent's node."
		);
	});
}

function limitsWithoutCurrency(guard: WorkflowNode): string[] {
	const effect = 'An amount that names a currency now asks a person.';
	let policy;
	try {
		policy = writtenPolicy(guard)?.policy;
	} catch {
		// The audit says what is wrong with it.
		return [];
	}
	if (!policy) return [`Give each limit that "${guard.name}" reads its currency. ${effect}`];
	return policy.json.actions
		.filter(({ amount }) => amount && !amount.currency)
		.map(({ name }) => `The limit of ${name} in "${guard.name}" has no currency. ${effect}`);
}

/** `upgraded` are the names of the guards whose wires have been moved. */
export function toCheckIn({ nodes }: Workflow, upgraded: ReadonlySet<string>): string[] {
	return [
		...nodes.filter(({ name }) => upgraded.has(name)).flatMap(readersOfHeldOutput),
		...nodes.filter(hasPolicy).flatMap(limitsWithoutCurrency),
	];
}
