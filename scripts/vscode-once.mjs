// Stands for "vscode" in the bundles. esbuild copies the whole API for each file that imports it from outside, which
// would be the largest part of activation. Through this module it is copied once.
export * from "vscode-itself";
