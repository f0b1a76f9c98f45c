import type { Recorder } from '../stand-ins/recorder';

/** The examples' back end knows every order, so that any number can be tried. */
export function stockShop({ routes }: Recorder): void {
	routes.set('/orders', ({ query }) => ({ body: { ...query, status: 'delivered', total: 300 } }));
	routes.set('/pedidos', ({ query }) => ({
		body: { ...query, situacao: 'a caminho', total: 350 },
	}));
}
