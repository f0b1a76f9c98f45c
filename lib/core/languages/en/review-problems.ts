import { MAX_DESCRIPTION_LENGTH, MAX_LINK_LENGTH, MAX_NAME_LENGTH } from '../../limits';

export const reviewProblems = {
	name: `Give a name, of up to ${MAX_NAME_LENGTH} characters.`,
	description: `Say what went wrong, in up to ${MAX_DESCRIPTION_LENGTH} characters.`,
	link: `Name the rule or signal, in up to ${MAX_LINK_LENGTH} characters.`,
	unknownVerdict: 'The log has no verdict with this ID. It may have been erased or pruned.',
	stoppedVerdict: 'This verdict stopped the agent. Report the one that let the error pass.',
	unknownError: 'No error has been reported against this verdict.',
};
