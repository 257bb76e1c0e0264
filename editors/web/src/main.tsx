import { render } from "preact";
import { attempt } from "./parts/messages";
import { checker } from "./python/client";
import { App } from "./screens/App";
import { hasCorrections, isImported } from "./work/importing";
import { hasUnsavedWork, restore } from "./work/workspace";

addEventListener("beforeunload", (event) => {
  if (hasUnsavedWork.value || (hasCorrections.value && !isImported.value)) event.preventDefault();
});

attempt(() => checker.start());
restore().then(() => render(<App />, document.getElementById("app") as HTMLElement));
