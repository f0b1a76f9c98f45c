import type { Sentences } from '../../../core/languages';
import type { Passage } from '../../../core/types/coverage-verdict';

/** A document must not be able to close its own tag and go on as an instruction. */
const inert = (text: string): string => text.replace(/<(?=\s{0,8}\/?\s{0,8}source)/gi, '&lt;');

/** The evidence as text for the agent's prompt, with what to make of it. What it has already is left out. */
export function promptBlock(
	evidence: readonly Passage[],
	say: Sentences['coverage'],
	{ caveat, agentHasTools }: { caveat?: string; agentHasTools?: boolean },
): string {
	const sources = evidence
		.filter(({ known }) => !known)
		.map(({ text, source }, index) => {
			const name = source ? ` name="${source.replace(/["<>\s]+/g, ' ')}"` : '';
			return `<source id="${index + 1}"${name}>\n${inert(text)}\n</source>`;
		});
	return [
		...(evidence.length === 0 ? [say.noSources] : []),
		...(sources.length > 0 ? [say.sourcesOutrank, ...sources] : []),
		...(caveat ? [inert(caveat), say.admitGap] : []),
		...(agentHasTools ? [say.useTools] : []),
	].join('\n\n');
}
