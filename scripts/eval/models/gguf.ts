// Writes llama.cpp's file format, version 3.
import { writeFile } from 'node:fs/promises';

const ALIGNMENT = 32;
const VALUE_TYPES = { u8: 0, u32: 4, i32: 5, f32: 6, bool: 7, string: 8, array: 9 };
const TENSOR_TYPES = { F32: 0, BF16: 30 };

export interface Tensor {
	dtype: keyof typeof TENSOR_TYPES;
	shape: number[];
	data: Buffer;
}

type Numbers = Uint8Array | Int32Array | Float32Array;
/** A whole number is written as one, and any other as a float. */
export type Value = string | boolean | number | { float: number } | string[] | Numbers;

const bytes = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer =>
	Buffer.from(buffer, byteOffset, byteLength);
const u32 = (value: number): Buffer => bytes(Uint32Array.of(value));
const u64 = (value: number): Buffer => bytes(BigUint64Array.of(BigInt(value)));
const text = (value: string): Buffer[] => [u64(Buffer.byteLength(value)), Buffer.from(value)];
const padding = (length: number): Buffer => Buffer.alloc(-length & (ALIGNMENT - 1));

function encoded(value: Value): Buffer[] {
	const { u8, i32, f32, bool, string, array } = VALUE_TYPES;
	if (typeof value === 'string') return [u32(string), ...text(value)];
	if (typeof value === 'boolean') return [u32(bool), Buffer.of(Number(value))];
	if (typeof value === 'number') return [u32(VALUE_TYPES.u32), u32(value)];
	if ('float' in value) return [u32(f32), bytes(Float32Array.of(value.float))];
	const head = (type: number): Buffer[] => [u32(array), u32(type), u64(value.length)];
	if (Array.isArray(value)) return [...head(string), Buffer.concat(value.flatMap(text))];
	const type = value instanceof Float32Array ? f32 : value instanceof Int32Array ? i32 : u8;
	return [...head(type), bytes(value)];
}

export async function writeGguf(
	file: string,
	settings: Record<string, Value>,
	tensors: ReadonlyMap<string, Tensor>,
): Promise<void> {
	const head = [Buffer.from('GGUF'), u32(3), u64(tensors.size), u64(Object.keys(settings).length)];
	for (const [key, value] of Object.entries(settings)) head.push(...text(key), ...encoded(value));
	const body: Buffer[] = [];
	let offset = 0;
	for (const [name, { dtype, shape, data }] of tensors) {
		head.push(...text(name), u32(shape.length), ...shape.toReversed().map(u64));
		head.push(u32(TENSOR_TYPES[dtype]), u64(offset));
		body.push(data, padding(data.length));
		offset += data.length + padding(data.length).length;
	}
	const header = Buffer.concat(head);
	await writeFile(file, [header, padding(header.length), ...body]);
}
