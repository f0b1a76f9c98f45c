export const verdicts = {
	customerMessage: "I can't take this further on my own, so I'm passing it to someone on our team.",
	guardFailed: (cause: string) => `The check could not be made: ${cause}`,
	notLogged: (cause: string) => `This verdict stands, but was not logged. ${cause}`,
};
