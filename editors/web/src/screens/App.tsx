/** The frame around every screen. Files can be dropped anywhere on it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Confirmation } from "../parts/confirm";
import { Button, OpenButton } from "../parts/controls";
import { attempt, Messages } from "../parts/messages";
import { checker } from "../python/client";
import { sheets } from "../work/importing";
import { addressOf, place } from "../work/location";
import { isOpening, openFiles } from "../work/opening";
import { storageProblem } from "../work/storage";
import { diskWith, teamWith } from "../work/workspace";
import { About } from "./About";
import { DiskScreen } from "./disk/DiskScreen";
import { Import } from "./Import";
import { Play } from "./play/Play";
import { Season } from "./Season";
import { Sidebar } from "./Sidebar";
import { Start } from "./Start";
import { TeamScreen } from "./team/TeamScreen";

export function App() {
  const { screen, id } = place.value;
  const [isMenuOpen, setMenuOpen] = useState(false);
  const isDragging = useDroppedFiles();
  const main = useRef<HTMLElement>(null);
  // A plain effect runs later, and would undo what the visitor has done on the new screen by then.
  useLayoutEffect(() => {
    setMenuOpen(false);
    main.current?.scrollTo(0, 0);
    if (screen && !main.current?.contains(document.activeElement)) main.current?.focus();
  }, [screen, id]);

  return (
    <div class="app" data-state={checker.state.value}>
      <header class="top">
        <Button class="skip" onPress={() => main.current?.focus()}>
          Skip to the content
        </Button>
        <button
          type="button"
          class="menu-toggle"
          aria-expanded={isMenuOpen}
          onClick={() => setMenuOpen(!isMenuOpen)}
        >
          Menu
        </button>
        <a class="brand" href={addressOf("start")}>
          <svg viewBox="-14 -14 28 28" aria-hidden="true">
            <g transform="rotate(-40)">
              <path d="M-14 0C-8-11 8-11 14 0 8 11-8 11-14 0Z" fill="var(--orange)" />
              <path d="M-6 0H6M-3.5-2.5v5M0-2.5v5M3.5-2.5v5" stroke="#fff" stroke-width="1.5" />
            </g>
          </svg>
          headcoach
        </a>
        <span role="status">{activity()}</span>
        <OpenButton>Open files…</OpenButton>
      </header>
      <Sidebar isOpen={isMenuOpen} onLeave={() => setMenuOpen(false)} />
      <main ref={main} tabIndex={-1}>
        <Problems />
        <CurrentScreen />
      </main>
      {isDragging && <div class="drop-cover">Drop the files to open them</div>}
      <Messages />
      <Confirmation />
    </div>
  );
}

function CurrentScreen() {
  const { screen, id, tab } = place.value;
  const [team, disk] = [teamWith(id), diskWith(id)];
  if (screen === "team" && team) return <TeamScreen key={id} team={team} tab={tab} />;
  if (screen === "disk" && disk) return <DiskScreen key={id} disk={disk} />;
  if (screen === "import" && sheets.value.length) return <Import />;
  if (screen === "season") return <Season />;
  if (screen === "play") return <Play />;
  return screen === "about" ? <About /> : <Start />;
}

function Problems() {
  return (
    <div role="alert">
      {checker.state.value === "failed" && (
        <p class="notice error">
          headcoach could not start. It needs a recent Chrome, Edge, Firefox or Safari, and a whole
          copy of this file.
        </p>
      )}
      {storageProblem.value && (
        <p class="notice warning">
          {storageProblem.value} What you change here will not survive a reload, so download it.
        </p>
      )}
    </div>
  );
}

function activity(): string {
  if (checker.state.value === "starting") return "Starting up…";
  return isOpening.value ? "Opening…" : "";
}

/** Opens the files that are dropped on the window. Gives whether some are held over it now. */
function useDroppedFiles(): boolean {
  const [depth, setDepth] = useState(0);
  useLayoutEffect(() => {
    const listening = new AbortController();
    function on(
      type: "dragenter" | "dragleave" | "dragover" | "drop",
      act: (files: File[]) => void,
    ) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation(); // or the text view would paste the file
        act([...event.dataTransfer.files]);
      };
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    }
    on("dragenter", () => setDepth((now) => now + 1));
    on("dragleave", () => setDepth((now) => now - 1));
    on("dragover", () => {});
    on("drop", (files) => {
      setDepth(0);
      attempt(() => openFiles(files));
    });
    return () => listening.abort();
  }, []);
  return depth > 0;
}
