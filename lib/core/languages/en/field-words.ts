// Words in the names that people give to fields. Each is the source of a pattern, without accents.
export const fieldWords = {
	/** The end of a secret's name, without its spaces. */
	secret:
		'password|passwd|passphrase|secret|token|authorization|cookie|credentials?|cvv|cvc|(?:api|private|secret|access)key|cardnumber',
	/** Before a secret that is typed into a message, and what may stand between. Accents count here. */
	password: 'password|passcode|cvv|cvc|token|secret|api[ _-]?key',
	is: 'is',
	amount: 'amount',
	currency: '(?<!con)currency|ccy',
	unit: 'unit',
	status: 'status',
	query: 'query|input|question|search',
	counter: 'attempt|retr[yi]|iteration|count|round|loop',
};
