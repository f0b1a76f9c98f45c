// Whether a tool did what it was called for, whatever n8n or the service wrapped its answer in.
import { SAY, type Sentences } from '../languages';
import { fold } from '../text/fold';
import { sentencesOf } from '../text/words';
import { type Fields, isFields, readJson } from './json';
import { textOf } from './leaves';
import { yesOrNoWord } from './yes-no';

type Effect = 'read' | 'write' | 'unknown';

const MAX_DEPTH = 12;
/** A longer text is a document, which may well speak of errors. */
const MAX_MESSAGE_LENGTH = 300;

const LEXICONS = Object.values(SAY).map(({ callResults }) => callResults);

function known(
	list: Exclude<keyof Sentences['callResults'], 'failures' | 'refusals'>,
): Set<string> {
	return new Set(LEXICONS.flatMap((lexicon) => lexicon[list].split(' ')));
}

const ERROR_KEYS = known('errorKeys');
const SUCCESS_KEYS = known('successKeys');
const STATUS_KEYS = known('statusKeys');
const MESSAGE_KEYS = known('messageKeys');
const FAILED_STATUSES = known('failedStatuses');
const NOES = known('noes').add('');
const CONDITION = new RegExp(
	String.raw`^se\b(?! produjo)|\b(?:${[...known('conditions')].join('|')})\b`,
);
const FAILURE = new RegExp(LEXICONS.flatMap(({ failures }) => failures).join('|'));
const REFUSAL = new RegExp(LEXICONS.map(({ refusals }) => refusals).join('|'));

/** In a record these are fields like any other: a task may not be done. */
const WEAK_SUCCESS_KEYS = known('weakSuccessKeys');
const HTTP_KEYS = new Set(['statuscode', 'httpcode', 'httpstatus']);
const WRAPPER_KEYS = new Set([
	'response',
	'body',
	'data',
	'result',
	'output',
	'content',
	'structuredcontent',
]);
/** These say nothing of a record. */
const ENVELOPE_KEYS = new Set([
	'type',
	'object',
	'timestamp',
	'path',
	'instance',
	'requestid',
	'traceid',
	'headers',
	'extensions',
]);
const PAGING_KEY = /^(?:page|perpage|pagesize|paging|pagination|limit|offset|meta|links|url)$/;

/** How n8n and LangChain hand a failure to the agent, at any length. */
const ENGINE_FAILURE =
	/^(?:(?:HTTP \d+ )?There was an error|(?:HTTP(?:\/[\d.]+)? |<[^]{0,300}<title>)[45]\d\d\b|Error during |\w{0,40}Error: |Erro: |MCP error |Failed to execute tool|Execution was cancelled|Received tool input did not match|Invalid or incomplete tool input|\S{1,128} is not a valid tool)/;

const DECORATION = /[*\p{Extended_Pictographic}]|\ufe0f/gu;

function plain(value: unknown): string {
	return fold(String(value).slice(0, 64)).replace(/[^a-z0-9]/g, '');
}

function isNothing(value: unknown): boolean {
	if (typeof value === 'object' && value !== null)
		return Object.values(value).every((one) => !one || (typeof one === 'string' && isNothing(one)));
	const isOtherScript = typeof value === 'string' && /[^\p{ASCII}\p{Script=Latin}]/u.test(value);
	return !value || (NOES.has(plain(value).replace(/^0+$/, '')) && !isOtherScript);
}

function isNo(value: unknown): boolean {
	const word = typeof value === 'object' ? '' : plain(value);
	return word === '0' || word === 'n' || yesOrNoWord(word) === false;
}

function isHttpError(value: unknown): boolean {
	const isSimple = typeof value === 'string' || typeof value === 'number';
	return isSimple && /^[45]\d\d(?: \D|$)/.test(String(value));
}

function saysFailure(text: string, effect: Effect): boolean {
	if (ENGINE_FAILURE.test(text)) return true;
	if (text.length > MAX_MESSAGE_LENGTH) return false;
	const bare = text.replace(DECORATION, '').trim();
	const sentence = fold(sentencesOf(bare)[0] ?? '').replaceAll('’', "'");
	const isRefusal = effect === 'write' && REFUSAL.test(sentence);
	return (isRefusal || FAILURE.test(sentence)) && !CONDITION.test(sentence);
}

function fieldsFailed(fields: Fields, effect: Effect, depth: number): boolean {
	const inner = (value: unknown): boolean => failed(value, effect, depth + 1);
	// With an ID, it is a message that was sent.
	if (fields.type === 'text' && !('id' in fields)) return inner(fields.text);
	const entries = Object.entries(fields).map(([key, value]) => [plain(key), value] as const);
	const isEnvelope = entries.every(
		([key, value]) =>
			value === null ||
			[
				ERROR_KEYS,
				SUCCESS_KEYS,
				WEAK_SUCCESS_KEYS,
				STATUS_KEYS,
				MESSAGE_KEYS,
				HTTP_KEYS,
				WRAPPER_KEYS,
				ENVELOPE_KEYS,
			].some((keys) => keys.has(key)),
	);
	// A payment that was looked up may have the status "failed".
	const isAboutCall = isEnvelope || effect !== 'read';
	const saysYes = entries.some(
		([key, value]) => value === true && (SUCCESS_KEYS.has(key) || WEAK_SUCCESS_KEYS.has(key)),
	);

	return entries.some(([key, value]) => {
		if (ERROR_KEYS.has(key)) return !isNothing(value);
		if (SUCCESS_KEYS.has(key)) return isNo(value);
		if (WEAK_SUCCESS_KEYS.has(key)) return isNo(value) && (isEnvelope || 'signal' in fields);
		if (key === 'type' || key === 'object') return isEnvelope && value === 'error';
		if (HTTP_KEYS.has(key)) return isHttpError(value);
		if (STATUS_KEYS.has(key) && typeof value !== 'object') {
			// Rejecting a request may be just what the call was for.
			if (isAboutCall && !saysYes && FAILED_STATUSES.has(plain(value))) return true;
			if (key === 'status' && (isAboutCall || 'title' in fields) && isHttpError(value)) return true;
			if (isEnvelope && (isHttpError(value) || (key === 'status' && value === false))) return true;
		}
		if (typeof value === 'object') {
			const isWrapper =
				(isEnvelope && WRAPPER_KEYS.has(key)) || (entries.length === 1 && isFields(value));
			return isWrapper && inner(value);
		}
		return isEnvelope && !saysYes && !ENVELOPE_KEYS.has(key) && inner(value);
	});
}

function failed(result: unknown, effect: Effect, depth: number): boolean {
	if (depth > MAX_DEPTH) return false;
	if (typeof result === 'string') {
		const text = result.trim();
		const parsed = /^[[{"]/.test(text) ? readJson(text) : undefined;
		return parsed === undefined ? saysFailure(text, effect) : failed(parsed, effect, depth + 1);
	}
	if (Array.isArray(result))
		return result.length > 0 && result.every((one) => failed(one, effect, depth + 1));
	return isFields(result) && fieldsFailed(result, effect, depth);
}

/**
 * `result` is a tool's answer, as text or as a value. Give `effect` where it is known: a record that
 * was read may have a failed status of its own. An empty answer is no failure.
 */
export function callFailed(result: unknown, effect: Effect = 'unknown'): boolean {
	return failed(result, effect, 0);
}

/** An answer whose place for a record is empty, such as `{ "results": [], "total": 0, "page": 1 }`. */
export function foundNothing(value: unknown, depth = 0): boolean {
	if (typeof value !== 'object' || value === null) return value === null || value === '';
	if (depth > MAX_DEPTH || value instanceof Date) return false;
	const isEmpty = (inner: unknown): boolean => foundNothing(inner, depth + 1);
	if (Array.isArray(value)) return value.every(isEmpty);
	const content = Object.entries(value).filter(([name, inner]) => {
		const key = plain(name);
		if (STATUS_KEYS.has(key)) return !/^(?:200|ok|success)$/i.test(textOf(inner));
		const remarks = [ERROR_KEYS, SUCCESS_KEYS, MESSAGE_KEYS, HTTP_KEYS, ENVELOPE_KEYS];
		return !remarks.some((keys) => keys.has(key)) && !PAGING_KEY.test(key);
	});
	const filled = content.filter(([, inner]) => !isEmpty(inner));
	const hasEmptyPlace = filled.length < content.length || Object.keys(value).length === 0;
	return hasEmptyPlace && filled.every(([, inner]) => !inner);
}
