import type { IExecuteFunctions, NodeTypeAndVersion } from 'n8n-workflow';
import type { Matter } from '../../../lib/core/types/case';
import type { Proposal } from '../../../lib/core/types/proposal';
import { acts, isOurs, nodesAfter, nodesBefore } from '../../shared/engine/paths';
import { fixedArguments } from '../../shared/person/unseen-edits';
import type { Awaited } from '../../shared/person/wait';
import { OUTPUTS } from './outputs';

type From = Pick<Awaited['from'], 'kind' | 'name'>;

/** The nodes that an approved item reaches: those of its own, and those that also carry messages. */
export function approvedPath(
	context: IExecuteFunctions,
	{ kind, name }: From,
): Record<'own' | 'shared', NodeTypeAndVersion[]> {
	const { approved, ...others } = OUTPUTS[kind];
	const told = [...new Set(Object.values(others))].flatMap((at) => nodesAfter(context, name, at));
	const { own = [], shared = [] } = Object.groupBy(nodesAfter(context, name, approved), (node) =>
		told.some((other) => other.name === node.name) ? 'shared' : 'own',
	);
	return { own, shared };
}

/** Says for a proposal which of its arguments the write would take from before `from`. */
export function fixedReader(
	context: IExecuteFunctions,
	from: From,
): (proposal: Proposal | undefined) => Matter['fixed'] {
	const before = nodesBefore(context, from.name);
	const own = approvedPath(context, from).own.filter((node) => !isOurs(node) && !node.disabled);
	const feedsWrite = ({ name }: NodeTypeAndVersion): boolean =>
		context
			.getChildNodes(name)
			.some((later) => acts(later) && own.some((one) => one.name === later.name));
	// What only words a message after the write changes nothing.
	const writing = own.some(acts) ? own.filter((node) => acts(node) || feedsWrite(node)) : own;
	return (proposal) => proposal && fixedArguments(proposal, before, writing);
}
