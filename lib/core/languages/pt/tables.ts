import { megabytes, quoted } from '../../text/phrasing';
import type * as en from '../en';

export const tables: typeof en.tables = {
	cell: (address) => `célula ${address}`,
	row: (number) => `linha ${number}`,
	item: (number) => `item ${number}`,
	field: (name) => `campo "${name}"`,
	tooManyBytes: (limit) => `A tabela passa do limite de ${megabytes(limit)}.`,
	tooManyUnpacked: (limit) => `A planilha descompactada passa do limite de ${megabytes(limit)}.`,
	tooManyRows: (limit) => `A tabela passa do limite de ${limit} linhas.`,
	tooManyColumns: (limit) => `A tabela passa do limite de ${limit} colunas.`,
	cellTooLong: (cell, limit) => `Um texto (${cell}) passa do limite de ${limit} caracteres.`,
	empty: () => 'A tabela está vazia.',
	notATable: () => 'O arquivo não é CSV nem xlsx. Salve-o em um desses formatos.',
	oldWorkbook: () =>
		'O arquivo é um .xls antigo ou tem senha. Salve-o como xlsx ou CSV, sem senha.',
	damagedWorkbook: () => 'O arquivo está danificado ou não é um xlsx. Salve-o como xlsx ou CSV.',
	brokenQuote: (row) => `Há aspas na linha ${row} que não se fecham no fim da célula.`,
	pastHeader: (cell, separator) =>
		`Há texto depois da última coluna do cabeçalho (${cell}). Ponha entre aspas o texto que contém "${separator}".`,
	noTab: (tab, tabs) => `Não existe a aba "${tab}". As abas são ${quoted(tabs)}.`,
	noTabGiven: () => 'A expressão em Tab não dá nenhum nome para este item.',
	noColumn: (names, headers) =>
		`Nenhuma coluna se chama ${quoted(names)}. Os cabeçalhos encontrados são ${quoted(headers)}.`,
	sameColumn: (first, firstCell, second, secondCell) =>
		`O cabeçalho "${first}" (${firstCell}) aparece duas vezes: "${second}" (${secondCell}) indica a mesma coluna. Renomeie ou remova um deles.`,
	formulaError: (cell, text) => `Uma fórmula (${cell}) resulta em ${text}.`,
	notYesNo: (cell, text) => `"${text}" (${cell}) não é sim nem não.`,
	noFile: (field) => `O item não tem arquivo no campo binário "${field}".`,
	nodeNotRun: (node) => `O nó "${node}" está desativado ou não foi executado antes deste.`,
	notShared: (address) =>
		`A planilha não está compartilhada com ${address}. Compartilhe-a com esse endereço, como Leitor.`,
	notSharedWithUser: () =>
		'A planilha não está compartilhada com a conta Google da credencial. Compartilhe-a com essa conta, como Leitor.',
	notPublic: () =>
		'Uma chave de API só lê planilhas públicas. Compartilhe a planilha com "Qualquer pessoa com o link" ou use uma conta de serviço.',
	noDocument: (id) => `O Google não tem planilha com o ID "${id}".`,
	officeFile: () =>
		'O documento é um arquivo do Excel guardado no Drive. Abra-o e salve-o como Planilhas Google.',
	refused: (cause) => `O Google recusou o pedido: ${cause}`,
	down: (cause) => `O Google Sheets não está respondendo (${cause}).`,
	lastGoodCopy: (cause, seconds) =>
		`${cause} Foi usada a última cópia válida, lida há ${seconds} s.`,
};
