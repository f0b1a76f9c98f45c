// The parts of LangChain's memory that n8n calls. Plain objects do, so the package needs no copy of it.
import { UserError } from 'n8n-workflow';
import type { ToolTurn } from '../../lib/core/types/turn';
import { isFields } from '../../lib/core/values/json';
import { textOf } from '../../lib/core/values/leaves';
import type { Message } from '../../lib/records/conversations/remembered';

export interface Remembering {
	/** What came before the message that the agent turns to now. */
	load(message?: string): Promise<Message[]>;
	save(message: string, reply: string, calls: ToolTurn[]): Promise<void>;
	/** The words that the customer has seen, for the chat's window. */
	transcript(): Promise<Message[]>;
}

/** One of LangChain's messages, as Agent 3 hands them over after tool calls. */
interface Given {
	content: unknown;
	tool_calls?: { id?: string; name: string; args: unknown }[];
	tool_call_id?: string;
}

function callsIn(messages: Given[]): ToolTurn[] {
	return messages
		.flatMap(({ tool_calls: calls = [] }) => calls)
		.map(({ id, name, args }) => ({
			role: 'tool',
			name,
			effect: 'unknown',
			args: isFields(args) ? args : { input: args },
			result: textOf(messages.find((one) => one.tool_call_id === id)?.content),
		}));
}

function asSerializable({ role, content }: Message): object {
	const [type, name] = role === 'user' ? ['human', 'HumanMessage'] : ['ai', 'AIMessage'];
	const id = ['langchain_core', 'messages', name];
	return {
		content,
		getType: () => type,
		_getType: () => type,
		toJSON: () => ({ lc: 1, type: 'constructor', id, kwargs: { content } }),
	};
}

function readOnly(): never {
	throw new UserError(
		'Conversation Memory holds what was really said, and cannot be edited. To erase a conversation, use Review Log.',
	);
}

export function asLangChainMemory(memory: Remembering): object {
	return {
		memoryKeys: ['chat_history'],
		loadMemoryVariables: async ({ input }: { input?: unknown } = {}) => ({
			chat_history: await memory.load(input === undefined ? undefined : textOf(input)),
		}),
		saveContext: ({ input }: { input: unknown }, { output }: { output: unknown }) =>
			memory.save(textOf(input), textOf(output), []),
		clear: readOnly,
		chatHistory: {
			getMessages: async () => (await memory.transcript()).map(asSerializable),
			addMessages: (all: Given[]) =>
				memory.save(textOf(all[0]?.content), textOf(all.at(-1)?.content), callsIn(all)),
			addMessage: readOnly,
			clear: readOnly,
		},
	};
}
