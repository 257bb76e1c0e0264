import { render } from "preact";
import { attempt } from "./parts/messages";
import { checker } from "./python/client";
import { App } from "./screens/App";
import { hasUnsavedWork, restore } from "./work/workspace";

addEventListener("beforeunload", (event) => hasUnsavedWork.value && event.preventDefault());

attempt(() => checker.start());
restore().then(() => render(<App />, document.getElementById("app") as HTMLElement));
