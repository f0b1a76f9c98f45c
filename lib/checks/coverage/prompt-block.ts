import type { Sentences } from '../../core/languages';
import type { Passage } from './passages';

/** A document must not be able to close its own tag and go on as an instruction. */
const inert = (text: string): string => text.replace(/<(?=\s{0,8}\/?\s{0,8}source)/gi, '&lt;');

/** The evidence as text for the agent's prompt, with what to make of it. */
export function promptBlock(
	evidence: readonly Passage[],
	say: Sentences['coverage'],
	caveat?: string,
): string {
	const sources = evidence.map(({ text, source }, index) => {
		const name = source ? ` name="${source.replace(/["<>\s]+/g, ' ')}"` : '';
		return `<source id="${index + 1}"${name}>\n${inert(text)}\n</source>`;
	});
	return [say.sourcesOutrank, ...sources, ...(caveat ? [inert(caveat), say.admitGap] : [])].join(
		'\n\n',
	);
}
