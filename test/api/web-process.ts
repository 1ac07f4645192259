// The assert package needs this global. It is injected into the tests' bundle only, so the extension does not see it.
export { default as process } from "process/browser";
