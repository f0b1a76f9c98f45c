/** Makes the value when it is first asked for, and keeps it. */
export function lazily<Value extends object | boolean>(make: () => Value): () => Value {
	let value: Value | undefined;
	return () => (value ??= make());
}
