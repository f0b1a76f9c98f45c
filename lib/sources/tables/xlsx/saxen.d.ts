// saxen ships no types. This is the part that we use.
declare module 'saxen' {
	type Decode = (text: string) => string;

	export class Parser {
		on(
			event: 'openTag',
			listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
		): this;
		on(event: 'closeTag' | 'cdata', listener: (text: string) => void): this;
		on(event: 'text', listener: (text: string, decode: Decode) => void): this;
		parse(xml: string): void;
	}
}
