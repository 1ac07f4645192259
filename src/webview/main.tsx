import { render } from "preact";
import { App } from "./App";
import { FiniteApp } from "./finite/FiniteApp";
import { keepFocus } from "./focus";
import { listen, send } from "./host";
import "./styles/index.css";
import { turnTo } from "./tabs/lesson";

const root = document.getElementById("root")!;
keepFocus(root);

listen((message) => {
  if (message.type === "finite") render(<FiniteApp state={message.state} />, root);
  if (message.type !== "state") return;
  turnTo(message.state.lesson);
  render(<App state={message.state} />, root);
});
send({ type: "ready" });
