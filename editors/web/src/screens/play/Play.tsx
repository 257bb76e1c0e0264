import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Checkbox, Labelled, Table, Waiting } from "../../parts/controls";
import { attempt } from "../../parts/messages";
import { capitalised, counted } from "../../parts/words";
import type { Odds, PlayedGame } from "../../python/calls";
import { engine } from "../../python/client";
import { useAnswer } from "../../python/useAnswer";
import { downloadText } from "../../work/downloads";
import { type Disk, draftOf, pathOn, titleOf } from "../../work/model";
import { openOnDisk } from "../../work/opening";
import { tracked } from "../../work/pending";
import { disks, diskWith, teams } from "../../work/workspace";
import {
  chosen,
  playGame,
  result,
  running,
  type Side,
  setup,
  stop,
  weather,
  workOutOdds,
} from "./match";

const GAME_COUNTS = [1_000, 10_000, 100_000];

function set(changes: Partial<typeof setup.value>): void {
  setup.value = { ...setup.value, ...changes };
}

export function Play() {
  const { neutral, seed, games } = setup.value;
  const shown = result.value;
  return (
    <div class="page play">
      <h1>Play a game</h1>
      <p class="muted">
        The engine is our own, so this says little about how the Amiga will play your team.
      </p>
      <div class="fields">
        <TeamChoice side="home" label="Home team" />
        <TeamChoice side="away" label="Visiting team" />
        <WeatherChoice />
        <Labelled label="Seed" help="The same seed gives the same game. Left empty, one is drawn.">
          <input
            value={seed}
            inputMode="numeric"
            autocomplete="off"
            onInput={(event) => set({ seed: event.currentTarget.value })}
          />
        </Labelled>
      </div>
      <div class="buttons">
        <Button class="primary" onPress={playGame}>
          Play one game
        </Button>
        <Button onPress={workOutOdds}>Get the odds</Button>
        <select
          aria-label="Games for the odds"
          value={games}
          onChange={(event) => set({ games: Number(event.currentTarget.value) })}
        >
          {GAME_COUNTS.map((count) => (
            <option key={count} value={count}>
              from {counted(count, "game")}
            </option>
          ))}
        </select>
        <Checkbox
          label="On a neutral field"
          checked={neutral}
          onChange={(neutral) => set({ neutral })}
        />
      </div>
      {running.value && <Progress />}
      {shown?.kind === "refusal" && (
        <p class="notice error" role="alert">
          {shown.message}
        </p>
      )}
      {shown?.kind === "game" && <GamePage game={shown.game} />}
      {shown?.kind === "odds" && (
        <OddsTables
          odds={shown.odds}
          isCutShort={!running.value && shown.odds.games < shown.wanted}
        />
      )}
    </div>
  );
}

function TeamChoice({ side, label }: { side: Side; label: string }) {
  const shipped = useAnswer("shipped", {}).value ?? [];
  return (
    <Labelled label={label}>
      <select value={chosen(side)} onChange={(event) => choose(side, event.currentTarget.value)}>
        {teams.value.length > 0 && (
          <optgroup label="Open teams">
            {teams.value.map(({ id, name, home }) => {
              const disk = diskWith(home?.disk);
              return (
                <option key={id} value={id}>
                  {disk ? `${pathOn(disk, name)} on ${titleOf(disk)}` : name}
                </option>
              );
            })}
          </optgroup>
        )}
        {disks.value.map((disk) => disk.image && <TeamsOnDisk key={disk.id} disk={disk} />)}
        <optgroup label="Ready-made teams">
          {shipped.map(({ name }) => (
            <option key={name} value={name}>
              {name.replace(".team", "")} (ready-made)
            </option>
          ))}
        </optgroup>
      </select>
    </Labelled>
  );
}

/** Those that are not open yet. */
function TeamsOnDisk({ disk }: { disk: Disk }) {
  const view = useAnswer("view_disk", { draft: draftOf(disk, []) }).value;
  const open = teams.value.filter(({ home }) => home?.disk === disk.id).map(({ name }) => name);
  const paths = (view?.entries ?? [])
    .filter(({ team, path }) => team && !open.includes(path) && !disk.removed.includes(path))
    .map(({ path }) => path);
  if (!paths.length) return null;
  const isDamaged = Boolean(view?.damage.length);
  return (
    <optgroup label={`On ${titleOf(disk)}`}>
      {paths.map((path) => (
        <option key={path} value={JSON.stringify([disk.id, path, isDamaged])}>
          {pathOn(disk, path)}
        </option>
      ))}
    </optgroup>
  );
}

/** A team on a disk is opened as it is chosen, and a game waits for that. */
function choose(side: Side, choice: string): void {
  const [id, path, isDamaged] = choice.startsWith("[") ? JSON.parse(choice) : [];
  const disk = diskWith(id);
  if (!disk) set({ [side]: choice });
  else
    attempt(() => tracked(openOnDisk(disk, path, isDamaged).then(({ id }) => set({ [side]: id }))));
}

function WeatherChoice() {
  const weathers = useAnswer("weathers", {}).value ?? [];
  return (
    <Labelled label="Weather">
      <select
        value={weather.value}
        onChange={(event) => {
          weather.value = event.currentTarget.value;
        }}
      >
        <option value="">By the hosts' climate</option>
        {weathers.map((name) => (
          <option key={name} value={name}>
            {capitalised(name)}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

function Progress() {
  const shown = result.value;
  return (
    <div class="progress">
      {shown?.kind === "odds" ? (
        <progress aria-label="Games played" value={shown.odds.games} max={shown.wanted} />
      ) : (
        <Waiting>
          {engine.state.value === "ready"
            ? "Playing…"
            : "Unpacking the engine, which is needed only once…"}
        </Waiting>
      )}
      <Button onPress={stop}>Stop</Button>
    </div>
  );
}

function GamePage({ game }: { game: PlayedGame }) {
  // Without a base of its own, the page's links to its drives would lead to this page.
  const page = game.page.replace("<head>", '<head><base href="about:srcdoc">');
  const heading = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    heading.current?.scrollIntoView();
  }, [game]);
  return (
    <>
      <div class="heading" ref={heading}>
        <h2 aria-live="polite">{game.score}</h2>
        <Button onPress={() => downloadText(`game-${game.seed}.html`, game.page)}>
          Download the game's page
        </Button>
      </div>
      <iframe title="The game's page" sandbox="" srcdoc={page} />
    </>
  );
}

function OddsTables({ odds, isCutShort }: { odds: Odds; isCutShort: boolean }) {
  const widest = Math.max(...odds.margins.map(([, , share]) => share));
  const home = odds.margins[0]?.[0];
  return (
    <section aria-label="The odds">
      <h2>
        {isCutShort ? "Stopped after" : "From"} {counted(odds.games, "game")}, with seed {odds.seed}
      </h2>
      <div class="odds">
        <div>
          <Table rows={odds.wins} />
          <p>Spread: {odds.spread}</p>
          <table class="margins" aria-label="Winning margins">
            <tbody>
              {odds.margins.map(([winner, by, share]) => (
                <tr key={`${winner} ${by}`}>
                  <th scope="row">
                    {winner} {by}
                  </th>
                  <td class="number">{(share * 100).toFixed(1)}%</td>
                  <td>
                    <i
                      class={winner === home ? "home" : ""}
                      style={{ width: `${(100 * share) / widest}%` }}
                    />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <Table rows={odds.averages} />
      </div>
    </section>
  );
}
