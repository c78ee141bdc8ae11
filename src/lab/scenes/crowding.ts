export function pushApart(_: unknown): void {}
