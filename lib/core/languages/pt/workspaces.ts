import type * as en from '../en';

export const workspaces: typeof en.workspaces = {
	inNoInbox: (scope) =>
		`Nenhuma caixa de entrada mostra este caso, pois não está claro de quem ele é. Ponha "${scope}" no Workspace de um único Review Inbox.`,
	notHere: 'Este caso pertence a outra caixa de entrada. Abra-o pelo link.',
	rival:
		'Alguns casos estão ocultos, porque há outra caixa de entrada publicada e não está claro de quem são. Quem administra o n8n precisa dar a cada Review Inbox o seu próprio Workspace.',
	copied: (original) =>
		`Esta proteção parece ser uma cópia de outra do workflow ${original}, por isso pergunta quando as chaves ou os orçamentos de lá barrariam uma chamada. Defina a opção Scope: ${original} para continuar com eles, ou um nome novo para começar do zero.`,
	budgetInOriginal:
		'Isto estoura um orçamento quando se conta também o workflow do qual este parece ser uma cópia.',
	spentInOriginal: 'Isto pode já ter sido feito pelo workflow do qual este parece ser uma cópia.',
};
