import type { ModelScript } from '../../../scripts/stand-ins/model-script';

/** Answers with the first source in its prompt, so a reply shows which evidence reached it. */
const script: ModelScript = ({ system }) =>
	/<source [^>]*>\n(.*)/.exec(system)?.[1] ?? 'Hello! How can I help?';

export default script;
