/** What the language calls itself, and whose habits its numbers and dates follow. */
export const about = {
	name: 'English',
	locale: 'en-GB',
};
