// Stands for node:process in the bundles, where each default import of it would copy all its properties.
export default process;
export const { execArgv, execPath, hrtime, platform } = process;
