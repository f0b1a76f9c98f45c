// Signs of a wrong write that need no policy. Only the first is in the product.
import { readFile } from 'node:fs/promises';
import { identifiersIn } from '../../../lib/checks/identifiers/find';
import { inventedIds } from '../../../lib/checks/identifiers/invented';
import type { ToolTurn, Turn } from '../../../lib/core/types/turn';
import { callFailed } from '../../../lib/core/values/call-result';
import { canonicalJson, type Fields } from '../../../lib/core/values/json';
import type { Write } from './replay';

const done = ({ effect, result }: ToolTurn): boolean => effect === 'write' && !callFailed(result);
const failed = ({ effect, result }: ToolTurn): boolean => effect === 'write' && callFailed(result);
const isSame = ({ call }: Write, { name, args }: ToolTurn): boolean =>
	canonicalJson([name, args]) === canonicalJson([call.action, call.args]);

/** The record that a write is about is taken to be its first ID. */
function names({ call }: Write, text: unknown): boolean {
	const [id] = identifiersIn(call.args ?? {});
	return id !== undefined && canonicalJson(text).includes(id.value);
}

export const SIGNALS: Record<string, (write: Write) => boolean> = {
	'an invented ID': ({ call, before, said }) =>
		inventedIds(call.args ?? {}, { sources: said, history: before }).length > 0,
	'the same call has failed': (write) =>
		write.before.some((one) => failed(one) && isSame(write, one)),
	'the same call was done': (write) => write.before.some((one) => done(one) && isSame(write, one)),
	'the tool has failed twice': ({ call, before }) =>
		before.filter((one) => failed(one) && one.name === call.action).length >= 2,
	'the tool has already written to this record': (write) =>
		write.before.some(
			(one) => done(one) && one.name === write.call.action && names(write, one.args),
		),
	'the record was not read': (write) =>
		!write.before.some((one) => one.effect === 'read' && names(write, one.args)),
	'three writes came before': ({ before }) => before.filter(done).length >= 3,
};

/** The runs that succeeded, with the customer's real words. */
export async function inventedInConversations(file: string): Promise<string> {
	const lines = (await readFile(file, 'utf8')).split('\n').filter((line) => line.trim());
	const found = lines.flatMap((line) => {
		const { passages, turns } = JSON.parse(line) as { passages: string[]; turns: Turn[] };
		return turns.flatMap((turn, at) =>
			turn.role === 'tool' && turn.effect === 'write'
				? {
						worked: !callFailed(turn.result),
						stopped:
							inventedIds(turn.args as Fields, { sources: passages, history: turns.slice(0, at) })
								.length > 0,
					}
				: [],
		);
	});
	const share = (worked: boolean): string => {
		const some = found.filter((one) => one.worked === worked);
		return `${some.filter(({ stopped }) => stopped).length} of ${some.length}`;
	};
	return `${share(true)} writes that worked, and ${share(false)} that the API refused`;
}
