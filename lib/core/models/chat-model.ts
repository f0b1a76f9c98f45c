export interface Prompt {
	/** The instructions. */
	system: string;
	/** The material to work on. Customers' and agents' text belongs here, never in `system`. */
	user: string;
}

/** Any chat model, as a function from a prompt to the text of its reply. A failed call rejects. */
export type ChatModel = (prompt: Prompt, signal?: AbortSignal) => Promise<string>;
