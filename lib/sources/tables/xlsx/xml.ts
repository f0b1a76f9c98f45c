import { Parser } from 'saxen';

export type Attributes = Partial<Record<string, string>>;

export interface XmlVisitor {
	open?(name: string, attributes: Attributes): void;
	/** `text` is what the element holds, if it has no children. */
	close?(name: string, text: string): void;
}

function localName(name: string): string {
	return name.slice(name.indexOf(':') + 1);
}

/** Visits each element in one pass. Names lose their prefix, which differs between writers. */
export function walkXml(xml: string, visitor: XmlVisitor): void {
	let text = '';
	const parser = new Parser();
	parser.on('openTag', (name, readAttributes, decode) => {
		text = '';
		const attributes: Attributes = {};
		for (const [key, value] of Object.entries(readAttributes())) {
			attributes[localName(key)] = decode(value);
		}
		visitor.open?.(localName(name), attributes);
	});
	parser.on('text', (part, decode) => (text += decode(part)));
	parser.on('cdata', (part) => (text += part));
	parser.on('closeTag', (name) => visitor.close?.(localName(name), text));
	if (xml) parser.parse(xml);
}

/** The attributes of every element called `name`, or of those inside `parent`. */
export function elements(xml: string, name: string, parent?: string): Attributes[] {
	const found: Attributes[] = [];
	let inside = parent === undefined;
	walkXml(xml, {
		open: (tag, attributes) => {
			if (tag === parent) inside = true;
			if (tag === name && inside) found.push(attributes);
		},
		close: (tag) => {
			if (tag === parent) inside = false;
		},
	});
	return found;
}
