/** The part that a word or phrase can play in asking for a person. */
export type Role =
	/** Staff and nothing else, so that the word alone is a request: "operator". */
	| 'human'
	/** Staff, or a product that someone wants to buy: "agent". */
	| 'agent'
	/** A job, which may be the customer's own: "manager". */
	| 'title'
	/** "Customer service" */
	| 'desk'
	/** Being attended, which asks for nothing until it is a human's: "human attention". */
	| 'service'
	/** "A person", which is said in contrast to a bot. */
	| 'person'
	/** Anyone at all, which may be the bot: "can someone help?" */
	| 'someone'
	/** Someone called by name. No list has it: it is told by its place and its capital. */
	| 'name'
	/** Whom a customer turns to outside the business: "the bank". */
	| 'outsider'
	/** Left out, except in "I want to be an agent". */
	| 'be'
	/** Makes a person a human: "real". */
	| 'real'
	| 'bot'
	/** A bot, or something that a shop sells. */
	| 'machine'
	/** Makes staff a bot: "virtual". */
	| 'virtual'
	| 'talk'
	| 'talking'
	/** "Call", "fetch" */
	| 'summon'
	/** "Transfer", which is also done to money. */
	| 'pass'
	| 'want'
	| 'help'
	/** "Who can I talk to?", which asks for advice where a subject follows. */
	| 'whom'
	/** "Is there" */
	| 'exists'
	/** "Enough of" */
	| 'enough'
	/** "I hate", which beside "are you a bot?" only explains the question. */
	| 'dislike'
	/** A whole request: "escalate this". */
	| 'request'
	| 'not'
	/** Makes what follows a report, a plan or a condition: "I had to", "I will", "if I need". */
	| 'aside'
	/** Says or asks what someone is: "are you". */
	| 'is'
	| 'thanks'
	| 'please'
	| 'i'
	| 'me'
	| 'my'
	| 'you'
	| 'with'
	| 'of'
	| 'about'
	/** Starts a new clause. */
	| 'but'
	/** Left out when the sentence is read. */
	| 'filler'
	/** Any other word. Listed where it would be taken for a slip, or for part of a request. */
	| 'other';

/** Phrases by role, separated by commas. `a|b c` stands for "a c" and "b c". */
export type Vocabulary = Partial<Record<Role, string>>;
