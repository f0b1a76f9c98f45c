import { quoted } from '../../text/phrasing';
import type * as en from '../en';

export const choices: typeof en.choices = {
	selected: (values) => `Selecionado da lista: ${quoted(values)}.`,
	listed: (count) => `Opções na lista: ${count}.`,
	notOnList: (answer) => `A resposta "${answer}" não está na lista de opções permitidas.`,
	negated: (answer) =>
		`A resposta "${answer}" contém uma negação e não está na lista de opções permitidas.`,
	unknownLabel: (answer, label) =>
		`A resposta "${answer}" põe "${label}" antes de uma opção, o que pode ser uma recusa. Se for só um rótulo, inclua-o em Answer Labels.`,
	ambiguous: (answer, values) =>
		`A resposta "${answer}" serve para mais de uma linha: ${quoted(values)}.`,
	noAnswer: () => 'A resposta não indica nenhuma opção.',
	tooMany: (count, max) => `A resposta indica ${count} opções; o máximo é ${max}.`,
	tooFew: (count, min) => `A resposta indica só ${count} das ${min} opções exigidas.`,
	tooLong: (length, limit) => `A resposta tem ${length} caracteres; o limite é ${limit}.`,
	noChoices: (segment) =>
		segment
			? `A lista não tem opção ativa para o segmento "${segment}".`
			: 'A lista não tem opção ativa para este pedido.',
	noList: (cause) => `Não foi possível ler a lista de opções, então nada foi selecionado. ${cause}`,
	usedFallback: (value) => `Foi usada a opção reserva "${value}".`,
	badFallback: (value) =>
		`A opção reserva "${value}" não é uma seleção válida da lista e não pode ser usada.`,
	noRequest: () => 'Não há texto para o qual escolher.',
	nothingFits: () => 'O modelo concluiu que nenhuma opção da lista serve.',
	modelFailed: (cause) => `O modelo não respondeu (${cause}).`,
	longPrompt: (length, limit) =>
		`A lista ou o texto tem ${length} caracteres; o limite para um modelo é ${limit}.`,
	clash: (name, first, second) =>
		`A resposta "${name}" serviria para duas opções: ${first} e ${second}.`,
	longChoice: (row, limit) =>
		`Uma opção ou apelido (${row}) passa do limite de ${limit} caracteres.`,
	noNamingColumn: (headers) =>
		`Nenhuma coluna dá nome a cada linha. Escolha uma em Choice Column: ${quoted(headers)}.`,
	otherColumn: (headers) =>
		`Se outra coluna dá nome às linhas, escolha-a em Choice Column: ${quoted(headers)}.`,
	guessedColumn: (header) =>
		`"${header}" foi lido como o cabeçalho das opções. Escolha-o em Choice Column, ou desligue Has Header Row se for uma opção.`,
};
