// Done once, before suites that run side by side would each try to install the same things.
import { browserPath } from "./editor/browser";
import { codeServerCommand } from "./editor/install";

console.log(`Browser  ${browserPath()}\nEditor   ${codeServerCommand()[1]}`);
