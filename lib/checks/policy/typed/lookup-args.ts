import { type Naming, qualifyField } from './field-names';
import { typedList } from './typed-values';

/** "id=order_id, email": the read tool's arguments, each with the field that fills it. */
export function typedLookupArgs(text: string, naming: Naming): Record<string, string> {
	return Object.fromEntries(
		typedList(text).map((pair) => {
			const [name = '', source = name] = pair.split('=').map((part) => part.trim());
			return [name, qualifyField(source, 'argument', naming)];
		}),
	);
}
