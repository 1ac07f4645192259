// Stands in for node:assert/strict in the web host.
export { strict as default } from "assert/";
