export function ToAnAmiga() {
  return (
    <section>
      <h2>From a disk image to an Amiga</h2>
      <ul class="lines">
        <li>
          <b>An emulator.</b> In FS-UAE, WinUAE or Amiberry, choose the .adf as a floppy. A new disk
          does not boot, so it goes in the second drive, beside the game.
        </li>
        <li>
          <b>A Gotek or a MiSTer.</b> Copy the .adf to its USB stick or SD card, and select it
          there.
        </li>
        <li>
          <b>A real floppy.</b> With a Greaseweazle, run{" "}
          <code>gw write --format amiga.amigados NAME.adf</code> on a spare double-density disk.
        </li>
      </ul>
      <p class="muted">
        We do not know whether the game reads teams from a second disk. The surest way is to add
        yours to a copy of your game disk.
      </p>
    </section>
  );
}
