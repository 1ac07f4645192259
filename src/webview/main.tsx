import { render } from "preact";
import { App } from "./App";
import { listen, send } from "./host";
import "./styles/index.css";

const root = document.getElementById("root")!;

listen((message) => message.type === "state" && render(<App state={message.state} />, root));
send({ type: "ready" });
