/** A Vitest environment that compiles modules for the browser, and runs them in Node. */
export default { name: 'client', viteEnvironment: 'client', setup: () => ({ teardown() {} }) };
