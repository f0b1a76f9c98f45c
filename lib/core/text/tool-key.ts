import { fold } from './fold';

/** n8n names a tool after its node, with "_" for every run of other characters than these. */
export function toolKey(name: string): string {
	const key = name.replace(/[^a-zA-Z0-9]+/g, ' ').trim();
	return fold(key || name);
}
