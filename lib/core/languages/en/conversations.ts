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
	released: 'The conversation is back with the agent.',
	notHeld: 'Nobody had this conversation. If someone should have, check its ID and the Scope.',
	replyRecorded: 'The customer has had a reply.',
	stateSet: (state: string) => `The conversation's state is "${state}".`,
	noState: 'The state is empty, so the conversation keeps the one it had.',
	finished: 'The conversation is finished.',
};
