import { clock } from '../../text/phrasing';

export const conversations = {
	noConversation: 'The conversation ID is empty, so there is no telling whose message this is.',
	longId: (length: number, limit: number) =>
		`The conversation ID has ${length} characters; the limit is ${limit}.`,
	withoutText: '(a message without text)',
	noText: 'The message has no text, so a request for a person cannot be ruled out.',
	longMessage: (length: number, limit: number) =>
		`The message has ${length} characters; the limit is ${limit}.`,
	asked: 'The customer asked for a person.',
	onTheWay: "Of course. I'm passing you to someone on our team.",
	redelivered: 'A message with this ID has already come in, so it is not answered again.',
	held: (by: string | undefined, until: string) =>
		`${by ?? 'A person'} has this conversation until it is released, or until ${clock(until)}.`,
	free: 'No person has this conversation, and none was asked for.',
	notePrompt: (note: string) =>
		`A colleague dealt with this conversation and gave it back to you with this note:\n${note}`,
	notMessages: {
		receipt: 'This is a receipt, not a message.',
		reaction: 'A reaction or a sticker needs no answer.',
		deletion: 'A message was deleted.',
		group: 'The agent does not answer in groups.',
		private_note: 'This is a private note, which the customer did not see.',
		echo: "This is the workflow's own message, coming back.",
		provider_event: 'This is a notice from the provider, not a message.',
	},
	joined: 'More came straight after this message, and they are answered together.',
	toTranscribe: 'The message has a file to transcribe first.',
	heldBack: 'A person took the conversation while this was on its way, so nothing is sent.',
	editPrompt: 'The customer edited an earlier message. This is its new text.',
	filePrompt: 'The customer also sent a file. Unless you were given what it holds, do not guess.',
	released: 'The conversation is back with the agent.',
	notHeld: 'Nobody had this conversation. If someone should have, check its ID and the Scope.',
	replyRecorded: 'The customer has had a reply.',
	stateSet: (state: string) => `The conversation's state is "${state}".`,
	noState: 'The state is empty, so the conversation keeps the one it had.',
	finished: 'The conversation is finished.',
};
