import { render } from "preact";
import { attempt } from "./parts/messages";
import { checker } from "./python/client";
import { App } from "./screens/App";
import { hasEditsUnderWay } from "./work/editor";
import { hasCorrections, isImported } from "./work/importing";
import { isBeingStored } from "./work/storage";
import { hasUnsavedWork, restore } from "./work/workspace";

addEventListener("beforeunload", (event) => {
  const isImporting = hasCorrections.value && !isImported.value;
  const isBusy = hasEditsUnderWay() || isBeingStored();
  if (hasUnsavedWork.value || isBusy || isImporting) event.preventDefault();
});

attempt(() => checker.start());
restore().then(() => render(<App />, document.getElementById("app") as HTMLElement));
